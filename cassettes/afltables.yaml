interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:9/afltables.com/robots.txt
  response:
    body:
      string: '<html><head><meta charset="utf-8"><title>Not found</title></head>

        <body>

        <p>Invented for testing: these players, results and votes are not real.</p>

        <h1>Not found</h1>

        </body></html>

        '
    headers:
      content-type:
      - text/html
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:9/afltables.com/afl/seas/2024.html
  response:
    body:
      string: '<html><head><meta charset="utf-8"><title>AFL Tables -  2024 Season
        Scores</title></head>

        <body>

        <p>Invented for testing: these players, results and votes are not real.</p>

        <center><h1> 2024 Season Scores and Results</h1>

        <a name="1"></a>

        <table border=2 width=100%><tr><td align=center><b>Round 1</td></tr></table>

        <table width=100%>

        <tr><td width=85% valign=top>

        <table width=100% border=1>

        <tr><td><a href="../teams/swans_idx.html">Sydney</a></td><td><tt>&nbsp;4.5
        &nbsp;6.8 &nbsp;11.16 &nbsp;15.19 </tt></td><td>109</td><td>Fri 13-Sep-2024
        7:40 PM <b>Att: </b>31,958 <b>Venue:</b> <a href="../venues/scg.html">S.C.G.</a></td></tr>

        <tr><td><a href="../teams/geelong_idx.html">Geelong</a></td><td><tt>&nbsp;2.1
        &nbsp;3.2 &nbsp;7.2 &nbsp;8.3 </tt></td><td>51</td><td><b>Sydney</b> won by
        <b>58 pts </b>[<a href="../stats/games/2024/091620240913.html">Match stats</a>]</td></tr>

        </table>

        </td><td width=15% valign=top></td></tr></table>

        <a name="lad"></a>

        <table class="sortable" border=1><thead><tr><th colspan=2> 2024 Ladder</th></tr><tr><th>#</th><th>Team</th></tr></thead><tbody>

        <tr><td>1</td><td><a href="../teams/swans_idx.html">Sydney</a></td></tr>

        <tr><td>2</td><td><a href="../teams/geelong_idx.html">Geelong</a></td></tr>

        </tbody></table>

        <a name="fin"></a>

        <table border=2 width=100%><tr><td align=center><b>Finals</td></tr></table>

        <table border=2 width=100%><tr><td align=center><b>Grand Final</td></tr></table>

        <table width=100% border=1>

        <tr><td><a href="../teams/swans_idx.html">Sydney</a></td><td><tt>&nbsp;3.2
        &nbsp;11.5 &nbsp;11.7 &nbsp;14.8 </tt></td><td>92</td><td>Sat 28-Sep-2024
        1:45 PM <b>Att: </b>34,883 <b>Venue:</b> <a href="../venues/mcg.html">M.C.G.</a></td></tr>

        <tr><td><a href="../teams/geelong_idx.html">Geelong</a></td><td><tt>&nbsp;1.1
        &nbsp;4.3 &nbsp;6.4 &nbsp;8.5 </tt></td><td>53</td><td><b>Sydney</b> won by
        <b>39 pts </b>[<a href="../stats/games/2024/091620240928.html">Match stats</a>]</td></tr>

        </table>


        </body></html>

        '
    headers:
      content-type:
      - text/html
      etag:
      - '"c85729282d128e7d"'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:9/afltables.com/robots.txt
  response:
    body:
      string: '<html><head><meta charset="utf-8"><title>Not found</title></head>

        <body>

        <p>Invented for testing: these players, results and votes are not real.</p>

        <h1>Not found</h1>

        </body></html>

        '
    headers:
      content-type:
      - text/html
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:9/afltables.com/afl/stats/games/2024/091620240913.html
  response:
    body:
      string: '<html><head><meta charset="utf-8"><title>AFL Tables - Sydney v Geelong
        - Fri, 13-Sep-2024 7:40 PM - Match Stats</title></head>

        <body>

        <p>Invented for testing: these players, results and votes are not real.</p>

        <table border=2 width=70%"><tr><td rowspan=6>&larr;</td><td colspan=5 align=center><b>Round:
        </b>1 <b>Venue: </b><a href="../../../venues/scg.html">S.C.G.</a> <b>Date:
        </b>Fri, 13-Sep-2024 7:40 PM <b>Attendance:</b> 31958</td><td rowspan=6>&rarr;</td></tr><tr><td><a
        href="../../../teams/swans_idx.html">Sydney</a></td><td>4.5.<b>29</b></td><td>6.8.<b>44</b></td><td>11.16.<b>82</b></td><td>15.19.<b>109</b></td></tr><tr><td><a
        href="../../../teams/geelong_idx.html">Geelong</a></td><td>2.1.<b>13</b></td><td>3.2.<b>20</b></td><td>7.2.<b>44</b></td><td>8.3.<b>51</b></td></tr><tr><td>Field
        umpires</td><td colspan=4><a href="../../umpires/Fergus_Inkshaw.html">Fergus
        Inkshaw</a> (1), <a href="../../umpires/Piers_Umberbarrow.html">Piers Umberbarrow</a>
        (1), <a href="../../umpires/Matt_Fenwick.html">Matt Fenwick</a> (1)</td></tr></table>

        <table class="sortable" border=2 width=100%"><thead><tr><th colspan=25>Sydney
        Match Statistics [<a href="../../2024.html">Season</a>][<a href="#">Game by
        Game<a/>]</th></tr><tr><th>#</th><th>Player</th><th>KI</th><th>MK</th><th>HB</th><th>DI</th><th>GL</th><th>BH</th><th>HO</th><th>TK</th><th>RB</th><th>IF</th><th>CL</th><th>CG</th><th>FF</th><th>FA</th><th>BR</th><th>CP</th><th>UP</th><th>CM</th><th>MI</th><th>1%</th><th>BO</th><th>GA</th><th>%P</th></tr></thead><tbody>

        <tr><td>17 </td><td><a href="../../players/B/Ben_Banksiacombe.html">Banksiacombe,
        Ben</a></td><td>16</td><td>1</td><td>11</td><td>27</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>7</td><td>&nbsp;</td><td>6</td><td>6</td><td>2</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>11</td><td>16</td><td>&nbsp;</td><td>1</td><td>2</td><td>1</td><td>&nbsp;</td><td>74</td></tr>

        <tr><td>33 </td><td><a href="../../players/T/Tariq_Cloverbrook1.html">Cloverbrook,
        Tariq</a></td><td>14</td><td>1</td><td>8</td><td>22</td><td>1</td><td>1</td><td>&nbsp;</td><td>8</td><td>3</td><td>3</td><td>2</td><td>3</td><td>4</td><td>1</td><td>&nbsp;</td><td>9</td><td>13</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>95</td></tr>

        <tr><td>28 </td><td><a href="../../players/Z/Zeke_Heathcroft.html">Heathcroft,
        Zeke</a></td><td>9</td><td>1</td><td>8</td><td>17</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>1</td><td>2</td><td>1</td><td>2</td><td>3</td><td>1</td><td>1</td><td>&nbsp;</td><td>5</td><td>12</td><td>&nbsp;</td><td>&nbsp;</td><td>1</td><td>1</td><td>&nbsp;</td><td>77</td></tr>

        <tr><td>29 </td><td><a href="../../players/V/Vince_Inkfold.html">Inkfold,
        Vince</a></td><td>4</td><td>3</td><td>1</td><td>5</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>2</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>4</td><td>2</td><td>2</td><td>&nbsp;</td><td>3</td><td>2</td><td>1</td><td>&nbsp;</td><td>1</td><td>1</td><td>&nbsp;</td><td>72</td></tr>

        <tr><td>20 </td><td><a href="../../players/J/Jonas_Junipergarth.html">Junipergarth,
        Jonas</a></td><td>6</td><td>2</td><td>7</td><td>13</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>2</td><td>3</td><td>&nbsp;</td><td>&nbsp;</td><td>2</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>9</td><td>4</td><td>&nbsp;</td><td>1</td><td>4</td><td>1</td><td>&nbsp;</td><td>73</td></tr>

        <tr><td>6 </td><td><a href="../../players/W/Will_Larkbrook.html">Larkbrook,
        Will</a></td><td>20</td><td>9</td><td>13</td><td>33</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>5</td><td>9</td><td>4</td><td>2</td><td>5</td><td>2</td><td>1</td><td>&nbsp;</td><td>12</td><td>21</td><td>&nbsp;</td><td>&nbsp;</td><td>8</td><td>1</td><td>&nbsp;</td><td>90</td></tr>

        <tr><td>18 </td><td><a href="../../players/Z/Zeke_Malleefold.html">Malleefold,
        Zeke</a></td><td>6</td><td>5</td><td>12</td><td>18</td><td>&nbsp;</td><td>&nbsp;</td><td>23</td><td>5</td><td>1</td><td>2</td><td>1</td><td>10</td><td>&nbsp;</td><td>5</td><td>&nbsp;</td><td>7</td><td>11</td><td>1</td><td>&nbsp;</td><td>4</td><td>&nbsp;</td><td>&nbsp;</td><td>86</td></tr>

        <tr><td>23 </td><td><a href="../../players/N/Noel_ORookwick.html">ORookwick,
        Noel</a></td><td>14</td><td>&nbsp;</td><td>4</td><td>18</td><td>&nbsp;</td><td>1</td><td>3</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>1</td><td>2</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>6</td><td>12</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>76</td></tr>

        <tr><td>8 </td><td><a href="../../players/M/Milo_Ochregate.html">Ochregate,
        Milo</a></td><td>12</td><td>2</td><td>5</td><td>17</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>2</td><td>5</td><td>&nbsp;</td><td>1</td><td>1</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>7</td><td>10</td><td>&nbsp;</td><td>1</td><td>5</td><td>1</td><td>&nbsp;</td><td>80</td></tr>

        <tr><td>48 </td><td><a href="../../players/S/Silas_Quillcroft.html">Quillcroft,
        Silas</a></td><td>11</td><td>4</td><td>10</td><td>21</td><td>4</td><td>5</td><td>2</td><td>3</td><td>&nbsp;</td><td>4</td><td>2</td><td>6</td><td>1</td><td>3</td><td>3</td><td>8</td><td>13</td><td>1</td><td>1</td><td>2</td><td>&nbsp;</td><td>1</td><td>83</td></tr>

        <tr><td>39 </td><td><a href="../../players/Z/Zeke_Quillthorpe.html">Quillthorpe,
        Zeke</a></td><td>9</td><td>10</td><td>6</td><td>15</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>6</td><td>1</td><td>&nbsp;</td><td>5</td><td>&nbsp;</td><td>2</td><td>&nbsp;</td><td>5</td><td>10</td><td>&nbsp;</td><td>2</td><td>3</td><td>2</td><td>&nbsp;</td><td>82</td></tr>

        <tr><td>44 </td><td><a href="../../players/N/Nick_Reedwick.html">Reedwick,
        Nick</a></td><td>6</td><td>4</td><td>7</td><td>13</td><td>3</td><td>3</td><td>1</td><td>2</td><td>&nbsp;</td><td>2</td><td>&nbsp;</td><td>&nbsp;</td><td>2</td><td>&nbsp;</td><td>&nbsp;</td><td>7</td><td>6</td><td>3</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>1</td><td>70</td></tr>

        <tr><td>26 </td><td><a href="../../players/L/Lorcan_Sedgeleigh.html">Sedgeleigh,
        Lorcan</a></td><td>7</td><td>5</td><td>5</td><td>12</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>3</td><td>2</td><td>1</td><td>&nbsp;</td><td>3</td><td>2</td><td>1</td><td>&nbsp;</td><td>7</td><td>5</td><td>1</td><td>&nbsp;</td><td>3</td><td>1</td><td>&nbsp;</td><td>76</td></tr>

        <tr><td>14 </td><td><a href="../../players/W/Wes_Slatecroft.html">Slatecroft,
        Wes</a></td><td>11</td><td>2</td><td>11</td><td>22</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>2</td><td>3</td><td>3</td><td>&nbsp;</td><td>4</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>10</td><td>12</td><td>&nbsp;</td><td>&nbsp;</td><td>3</td><td>3</td><td>&nbsp;</td><td>76</td></tr>

        <tr><td>5 </td><td><a href="../../players/Z/Zeke_Slatemere.html">Slatemere,
        Zeke</a></td><td>16</td><td>5</td><td>8</td><td>24</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>6</td><td>3</td><td>3</td><td>6</td><td>1</td><td>3</td><td>1</td><td>&nbsp;</td><td>8</td><td>16</td><td>2</td><td>1</td><td>1</td><td>2</td><td>1</td><td>76</td></tr>

        <tr><td>47 </td><td><a href="../../players/K/Kip_Vetchhurst.html">Vetchhurst,
        Kip</a></td><td>12</td><td>1</td><td>3</td><td>15</td><td>3</td><td>3</td><td>1</td><td>2</td><td>1</td><td>&nbsp;</td><td>1</td><td>3</td><td>&nbsp;</td><td>2</td><td>&nbsp;</td><td>6</td><td>9</td><td>&nbsp;</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>84</td></tr>

        <tr><td>49 </td><td><a href="../../players/J/Jonas_Wrenmere.html">Wrenmere,
        Jonas</a></td><td>13</td><td>4</td><td>3</td><td>16</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>1</td><td>3</td><td>1</td><td>&nbsp;</td><td>2</td><td>&nbsp;</td><td>1</td><td>1</td><td>10</td><td>6</td><td>&nbsp;</td><td>&nbsp;</td><td>3</td><td>1</td><td>&nbsp;</td><td>82</td></tr>

        <tr><td>37 </td><td><a href="../../players/X/Xavi_Yarrowbarrow.html">Yarrowbarrow,
        Xavi</a></td><td>16</td><td>5</td><td>16</td><td>32</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>10</td><td>1</td><td>7</td><td>8</td><td>9</td><td>1</td><td>4</td><td>2</td><td>11</td><td>21</td><td>1</td><td>2</td><td>1</td><td>2</td><td>1</td><td>77</td></tr>

        </tbody><tfoot><tr><td colspan=7>Rushed</td><td>4</td><td colspan=17>&nbsp;</td></tr><tr><td
        colspan=2><b>Totals</td><td>202</td><td>64</td><td>138</td><td>340</td><td>15</td><td>19</td><td>30</td><td>61</td><td>42</td><td>38</td><td>32</td><td>65</td><td>19</td><td>26</td><td>6</td><td>141</td><td>199</td><td>10</td><td>10</td><td>42</td><td>18</td><td>4</td><td>&nbsp;</td></tr><tr><td
        colspan=2>Opposition</td><td>164</td><td>69</td><td>97</td><td>261</td><td>8</td><td>3</td><td>25</td><td>53</td><td>17</td><td>40</td><td>33</td><td>36</td><td>10</td><td>12</td><td>&nbsp;</td><td>95</td><td>166</td><td>11</td><td>9</td><td>28</td><td>5</td><td>11</td><td>&nbsp;</td></tr></tfoot></table>

        <table class="sortable" border=2 width=100%"><thead><tr><th colspan=25>Geelong
        Match Statistics [<a href="../../2024.html">Season</a>][<a href="#">Game by
        Game<a/>]</th></tr><tr><th>#</th><th>Player</th><th>KI</th><th>MK</th><th>HB</th><th>DI</th><th>GL</th><th>BH</th><th>HO</th><th>TK</th><th>RB</th><th>IF</th><th>CL</th><th>CG</th><th>FF</th><th>FA</th><th>BR</th><th>CP</th><th>UP</th><th>CM</th><th>MI</th><th>1%</th><th>BO</th><th>GA</th><th>%P</th></tr></thead><tbody>

        <tr><td>48 </td><td><a href="../../players/C/Caspar_Banksiafold.html">Banksiafold,
        Caspar</a></td><td>6</td><td>4</td><td>3</td><td>9</td><td>1</td><td>&nbsp;</td><td>25</td><td>1</td><td>&nbsp;</td><td>1</td><td>1</td><td>2</td><td>&nbsp;</td><td>2</td><td>&nbsp;</td><td>3</td><td>6</td><td>&nbsp;</td><td>&nbsp;</td><td>2</td><td>&nbsp;</td><td>&nbsp;</td><td>70</td></tr>

        <tr><td>46 </td><td><a href="../../players/T/Tariq_Cloverbrook0.html">Cloverbrook,
        Tariq</a></td><td>16</td><td>6</td><td>8</td><td>24</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>9</td><td>&nbsp;</td><td>5</td><td>4</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>8</td><td>16</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>1</td><td>1</td><td>75</td></tr>

        <tr><td>45 </td><td><a href="../../players/K/Kip_De_Umberstead.html">De Umberstead,
        Kip</a></td><td>4</td><td>3</td><td>6</td><td>10</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>4</td><td>2</td><td>2</td><td>2</td><td>4</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>6</td><td>4</td><td>&nbsp;</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>1</td><td>84</td></tr>

        <tr><td>26 </td><td><a href="../../players/P/Piers_Flintcote.html">Flintcote,
        Piers</a></td><td>8</td><td>3</td><td>4</td><td>12</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>3</td><td>1</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>5</td><td>7</td><td>&nbsp;</td><td>&nbsp;</td><td>1</td><td>1</td><td>&nbsp;</td><td>71</td></tr>

        <tr><td>20 </td><td><a href="../../players/B/Bruno_Galecroft.html">Galecroft,
        Bruno</a></td><td>17</td><td>5</td><td>17</td><td>34</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>4</td><td>&nbsp;</td><td>5</td><td>2</td><td>4</td><td>2</td><td>1</td><td>&nbsp;</td><td>17</td><td>17</td><td>2</td><td>&nbsp;</td><td>3</td><td>1</td><td>&nbsp;</td><td>77</td></tr>

        <tr><td>34 </td><td><a href="../../players/W/Will_Galemere.html">Galemere,
        Will</a></td><td>6</td><td>1</td><td>2</td><td>8</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>3</td><td>&nbsp;</td><td>1</td><td>3</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>2</td><td>6</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>3</td><td>85</td></tr>

        <tr><td>13 </td><td><a href="../../players/P/Piers_Galeworth.html">Galeworth,
        Piers</a></td><td>5</td><td>2</td><td>5</td><td>10</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>2</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>1</td><td>9</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>82</td></tr>

        <tr><td>42 </td><td><a href="../../players/W/Will_Hazelholm.html">Hazelholm,
        Will</a></td><td>7</td><td>6</td><td>1</td><td>8</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>2</td><td>1</td><td>3</td><td>&nbsp;</td><td>3</td><td>1</td><td>1</td><td>&nbsp;</td><td>3</td><td>5</td><td>2</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>92</td></tr>

        <tr><td>11 </td><td><a href="../../players/D/Dan_Heathworth.html">Heathworth,
        Dan</a></td><td>9</td><td>1</td><td>6</td><td>15</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>4</td><td>1</td><td>5</td><td>2</td><td>1</td><td>1</td><td>1</td><td>&nbsp;</td><td>7</td><td>8</td><td>&nbsp;</td><td>&nbsp;</td><td>1</td><td>2</td><td>&nbsp;</td><td>77</td></tr>

        <tr><td>28 </td><td><a href="../../players/W/Wes_Loamfold.html">Loamfold,
        Wes</a></td><td>7</td><td>6</td><td>5</td><td>12</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>1</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>3</td><td>9</td><td>1</td><td>&nbsp;</td><td>6</td><td>&nbsp;</td><td>&nbsp;</td><td>72</td></tr>

        <tr><td>22 </td><td><a href="../../players/T/Tom_Loamwick.html">Loamwick,
        Tom</a></td><td>10</td><td>4</td><td>6</td><td>16</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>4</td><td>1</td><td>&nbsp;</td><td>3</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>9</td><td>7</td><td>1</td><td>2</td><td>3</td><td>&nbsp;</td><td>&nbsp;</td><td>87</td></tr>

        <tr><td>43 </td><td><a href="../../players/L/Lorcan_Mosscombe.html">Mosscombe,
        Lorcan</a></td><td>9</td><td>1</td><td>5</td><td>14</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>6</td><td>1</td><td>2</td><td>7</td><td>2</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>6</td><td>8</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>1</td><td>87</td></tr>

        <tr><td>40 </td><td><a href="../../players/E/Emil_Mossmere-Malleecote.html">Mossmere-Malleecote,
        Emil</a></td><td>6</td><td>6</td><td>1</td><td>7</td><td>2</td><td>&nbsp;</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>3</td><td>1</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>2</td><td>5</td><td>1</td><td>2</td><td>3</td><td>&nbsp;</td><td>1</td><td>91</td></tr>

        <tr><td>8 </td><td><a href="../../players/Q/Quentin_Mossshaw.html">Mossshaw,
        Quentin</a></td><td>9</td><td>6</td><td>6</td><td>15</td><td>2</td><td>1</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>4</td><td>2</td><td>4</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>4</td><td>11</td><td>2</td><td>2</td><td>&nbsp;</td><td>&nbsp;</td><td>2</td><td>93</td></tr>

        <tr><td>29 </td><td><a href="../../players/F/Fergus_Vetchmere.html">Vetchmere,
        Fergus</a></td><td>13</td><td>2</td><td>10</td><td>23</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>4</td><td>2</td><td>2</td><td>2</td><td>6</td><td>1</td><td>2</td><td>&nbsp;</td><td>6</td><td>17</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>80</td></tr>

        <tr><td>25 </td><td><a href="../../players/M/Milo_Wrendale.html">Wrendale,
        Milo</a></td><td>14</td><td>1</td><td>2</td><td>16</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>4</td><td>6</td><td>4</td><td>&nbsp;</td><td>4</td><td>1</td><td>1</td><td>&nbsp;</td><td>4</td><td>12</td><td>&nbsp;</td><td>&nbsp;</td><td>5</td><td>&nbsp;</td><td>&nbsp;</td><td>93</td></tr>

        <tr><td>21 </td><td><a href="../../players/H/Hugo_Wrenstead.html">Wrenstead,
        Hugo</a></td><td>9</td><td>9</td><td>7</td><td>16</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>2</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>5</td><td>11</td><td>2</td><td>2</td><td>2</td><td>&nbsp;</td><td>&nbsp;</td><td>74</td></tr>

        <tr><td>1 </td><td><a href="../../players/Z/Zeke_Yarrowhurst.html">Yarrowhurst,
        Zeke</a></td><td>9</td><td>3</td><td>3</td><td>12</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>4</td><td>1</td><td>1</td><td>1</td><td>&nbsp;</td><td>&nbsp;</td><td>4</td><td>8</td><td>&nbsp;</td><td>&nbsp;</td><td>1</td><td>&nbsp;</td><td>2</td><td>91</td></tr>

        </tbody><tfoot><tr><td colspan=7>Rushed</td><td>1</td><td colspan=17>&nbsp;</td></tr><tr><td
        colspan=2><b>Totals</td><td>164</td><td>69</td><td>97</td><td>261</td><td>8</td><td>3</td><td>25</td><td>53</td><td>17</td><td>40</td><td>33</td><td>36</td><td>10</td><td>12</td><td>&nbsp;</td><td>95</td><td>166</td><td>11</td><td>9</td><td>28</td><td>5</td><td>11</td><td>&nbsp;</td></tr><tr><td
        colspan=2>Opposition</td><td>202</td><td>64</td><td>138</td><td>340</td><td>15</td><td>19</td><td>30</td><td>61</td><td>42</td><td>38</td><td>32</td><td>65</td><td>19</td><td>26</td><td>6</td><td>141</td><td>199</td><td>10</td><td>10</td><td>42</td><td>18</td><td>4</td><td>&nbsp;</td></tr></tfoot></table>

        <table class="sortable" border=2 width=100%"><thead><tr><th colspan=7>Sydney
        Player Details</th></tr><tr><th>#</th><th>Player</th><th>Age</th><th>Career
        Games (W-D-L W%)</th><th>Career Goals (Ave.)</th><th>Sydney Games (W-D-L W%)</th><th>Sydney
        Goals (Ave.)</th></tr></thead><tbody>

        <tr><td>17</td><td><a href="../../players/B/Ben_Banksiacombe.html">Banksiacombe,
        Ben</a></td><td>22y 342d</td><td>49 (0-0-49 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>33</td><td><a href="../../players/T/Tariq_Cloverbrook1.html">Cloverbrook,
        Tariq</a></td><td>20y 245d</td><td>9 (0-0-9 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>28</td><td><a href="../../players/Z/Zeke_Heathcroft.html">Heathcroft,
        Zeke</a></td><td>29y 175d</td><td>141 (0-0-141 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>29</td><td><a href="../../players/V/Vince_Inkfold.html">Inkfold, Vince</a></td><td>30y
        140d</td><td>163 (0-0-163 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>20</td><td><a href="../../players/J/Jonas_Junipergarth.html">Junipergarth,
        Jonas</a></td><td>28y 181d</td><td>134 (0-0-134 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>6</td><td><a href="../../players/W/Will_Larkbrook.html">Larkbrook,
        Will</a></td><td>20y 306d</td><td>24 (0-0-24 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>18</td><td><a href="../../players/Z/Zeke_Malleefold.html">Malleefold,
        Zeke</a></td><td>23y 309d</td><td>65 (0-0-65 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>23</td><td><a href="../../players/N/Noel_ORookwick.html">ORookwick,
        Noel</a></td><td>24y 325d</td><td>90 (0-0-90 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>8</td><td><a href="../../players/M/Milo_Ochregate.html">Ochregate,
        Milo</a></td><td>19y 273d</td><td>8 (0-0-8 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>48</td><td><a href="../../players/S/Silas_Quillcroft.html">Quillcroft,
        Silas</a></td><td>29y 144d</td><td>144 (0-0-144 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>39</td><td><a href="../../players/Z/Zeke_Quillthorpe.html">Quillthorpe,
        Zeke</a></td><td>30y 236d</td><td>162 (0-0-162 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>44</td><td><a href="../../players/N/Nick_Reedwick.html">Reedwick,
        Nick</a></td><td>24y 137d</td><td>70 (0-0-70 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>26</td><td><a href="../../players/L/Lorcan_Sedgeleigh.html">Sedgeleigh,
        Lorcan</a></td><td>23y 31d</td><td>48 (0-0-48 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>14</td><td><a href="../../players/W/Wes_Slatecroft.html">Slatecroft,
        Wes</a></td><td>24y 41d</td><td>68 (0-0-68 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>5</td><td><a href="../../players/Z/Zeke_Slatemere.html">Slatemere,
        Zeke</a></td><td>21y 31d</td><td>30 (0-0-30 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>47</td><td><a href="../../players/K/Kip_Vetchhurst.html">Vetchhurst,
        Kip</a></td><td>21y 32d</td><td>22 (0-0-22 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>49</td><td><a href="../../players/J/Jonas_Wrenmere.html">Wrenmere,
        Jonas</a></td><td>26y 113d</td><td>95 (0-0-95 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>37</td><td><a href="../../players/X/Xavi_Yarrowbarrow.html">Yarrowbarrow,
        Xavi</a></td><td>23y 154d</td><td>53 (0-0-53 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        </tbody><tfoot><tr><td colspan=2><b>Totals</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td></tr><tr><td>C</td><td><a
        href="../../coaches/Dara_Vetchmere.html">Vetchmere, Dara</a><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td></tr></tfoot></table>

        <table class="sortable" border=2 width=100%"><thead><tr><th colspan=7>Geelong
        Player Details</th></tr><tr><th>#</th><th>Player</th><th>Age</th><th>Career
        Games (W-D-L W%)</th><th>Career Goals (Ave.)</th><th>Geelong Games (W-D-L
        W%)</th><th>Geelong Goals (Ave.)</th></tr></thead><tbody>

        <tr><td>48</td><td><a href="../../players/C/Caspar_Banksiafold.html">Banksiafold,
        Caspar</a></td><td>29y 210d</td><td>137 (0-0-137 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>46</td><td><a href="../../players/T/Tariq_Cloverbrook0.html">Cloverbrook,
        Tariq</a></td><td>30y 249d</td><td>153 (0-0-153 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>45</td><td><a href="../../players/K/Kip_De_Umberstead.html">De Umberstead,
        Kip</a></td><td>25y 58d</td><td>78 (0-0-78 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>26</td><td><a href="../../players/P/Piers_Flintcote.html">Flintcote,
        Piers</a></td><td>26y 217d</td><td>96 (0-0-96 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>20</td><td><a href="../../players/B/Bruno_Galecroft.html">Galecroft,
        Bruno</a></td><td>28y 285d</td><td>148 (0-0-148 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>34</td><td><a href="../../players/W/Will_Galemere.html">Galemere,
        Will</a></td><td>31y 252d</td><td>180 (0-0-180 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>13</td><td><a href="../../players/P/Piers_Galeworth.html">Galeworth,
        Piers</a></td><td>23y 153d</td><td>53 (0-0-53 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>42</td><td><a href="../../players/W/Will_Hazelholm.html">Hazelholm,
        Will</a></td><td>26y 82d</td><td>105 (0-0-105 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>11</td><td><a href="../../players/D/Dan_Heathworth.html">Heathworth,
        Dan</a></td><td>24y 141d</td><td>69 (0-0-69 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>28</td><td><a href="../../players/W/Wes_Loamfold.html">Loamfold, Wes</a></td><td>21y
        186d</td><td>17 (0-0-17 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>22</td><td><a href="../../players/T/Tom_Loamwick.html">Loamwick, Tom</a></td><td>25y
        21d</td><td>90 (0-0-90 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>43</td><td><a href="../../players/L/Lorcan_Mosscombe.html">Mosscombe,
        Lorcan</a></td><td>24y 236d</td><td>73 (0-0-73 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>40</td><td><a href="../../players/E/Emil_Mossmere-Malleecote.html">Mossmere-Malleecote,
        Emil</a></td><td>30y 232d</td><td>156 (0-0-156 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>8</td><td><a href="../../players/Q/Quentin_Mossshaw.html">Mossshaw,
        Quentin</a></td><td>29y 224d</td><td>144 (0-0-144 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>29</td><td><a href="../../players/F/Fergus_Vetchmere.html">Vetchmere,
        Fergus</a></td><td>30y 299d</td><td>175 (0-0-175 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>25</td><td><a href="../../players/M/Milo_Wrendale.html">Wrendale,
        Milo</a></td><td>19y 315d</td><td>7 (0-0-7 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>21</td><td><a href="../../players/H/Hugo_Wrenstead.html">Wrenstead,
        Hugo</a></td><td>21y 162d</td><td>22 (0-0-22 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        <tr><td>1</td><td><a href="../../players/Z/Zeke_Yarrowhurst.html">Yarrowhurst,
        Zeke</a></td><td>26y 7d</td><td>103 (0-0-103 0.00%)</td><td>&nbsp;</td><td>&larr;</td><td>&nbsp;</td>

        </tbody><tfoot><tr><td colspan=2><b>Totals</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td></tr><tr><td>C</td><td><a
        href="../../coaches/Milo_Gorsegate.html">Gorsegate, Milo</a><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td><td>&nbsp;</td></tr></tfoot></table>

        <a name="prog"></a><table border=2 width=100%"><tr><th colspan=5>Scoring progression</th></tr><tr><th>Sydney</th><th>Time</th><th>Score</th><th>Time</th><th>Geelong</th></tr><tr><td
        colspan=5><b>1st quarter (30m 0s)<tr><td>Tariq Cloverbrook goal</td><td>0m
        7s</td><td>1.0.<b>6</b> - 0.0.<b>0</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>&nbsp;</td><td>&nbsp;</td><td>1.0.<b>6</b> - 0.1.<b>1</b></td><td>5m
        47s</td><td>Quentin Mossshaw behind</td></tr>

        <tr><td>Nick Reedwick goal</td><td>6m 47s</td><td>2.0.<b>12</b> - 0.1.<b>1</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>Nick Reedwick behind</td><td>7m 27s</td><td>2.1.<b>13</b> - 0.1.<b>1</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>Kip Vetchhurst goal</td><td>8m 27s</td><td>3.1.<b>19</b> - 0.1.<b>1</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>&nbsp;</td><td>&nbsp;</td><td>3.1.<b>19</b> - 1.1.<b>7</b></td><td>13m
        47s</td><td>Emil Mossmere-Malleecote goal</td></tr>

        <tr><td>&nbsp;</td><td>&nbsp;</td><td>3.1.<b>19</b> - 2.1.<b>13</b></td><td>15m
        7s</td><td>Caspar Banksiafold goal</td></tr>

        <tr><td>Silas Quillcroft goal</td><td>15m 47s</td><td>4.1.<b>25</b> - 2.1.<b>13</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>Zeke Quillthorpe behind</td><td>18m 27s</td><td>4.2.<b>26</b> - 2.1.<b>13</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>Kip Vetchhurst behind</td><td>25m 7s</td><td>4.3.<b>27</b> - 2.1.<b>13</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td><i>Rushed behind</i></td><td>28m 7s</td><td>4.4.<b>28</b> - 2.1.<b>13</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>Silas Quillcroft behind</td><td>28m 27s</td><td>4.5.<b>29</b> - 2.1.<b>13</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td colspan=5><b>2nd quarter (30m 0s)<tr><td>Silas Quillcroft goal</td><td>0m
        7s</td><td>5.5.<b>35</b> - 2.1.<b>13</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>Zeke Slatemere goal</td><td>4m 27s</td><td>6.5.<b>41</b> - 2.1.<b>13</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>&nbsp;</td><td>&nbsp;</td><td>6.5.<b>41</b> - 2.2.<b>14</b></td><td>10m
        7s</td><td>Zeke Yarrowhurst behind</td></tr>

        <tr><td>Tariq Cloverbrook behind</td><td>11m 27s</td><td>6.6.<b>42</b> - 2.2.<b>14</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>Silas Quillcroft behind</td><td>24m 7s</td><td>6.7.<b>43</b> - 2.2.<b>14</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>Silas Quillcroft behind</td><td>27m 27s</td><td>6.8.<b>44</b> - 2.2.<b>14</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>&nbsp;</td><td>&nbsp;</td><td>6.8.<b>44</b> - 3.2.<b>20</b></td><td>29m
        7s</td><td>Quentin Mossshaw goal</td></tr>

        <tr><td colspan=5><b>3rd quarter (30m 0s)<tr><td>Nick Reedwick behind</td><td>0m
        27s</td><td>6.9.<b>45</b> - 3.2.<b>20</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>&nbsp;</td><td>&nbsp;</td><td>6.9.<b>45</b> - 4.2.<b>26</b></td><td>2m
        27s</td><td>Quentin Mossshaw goal</td></tr>

        <tr><td>Silas Quillcroft behind</td><td>3m 7s</td><td>6.10.<b>46</b> - 4.2.<b>26</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>Kip Vetchhurst behind</td><td>5m 7s</td><td>6.11.<b>47</b> - 4.2.<b>26</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td><i>Rushed behind</i></td><td>5m 27s</td><td>6.12.<b>48</b> - 4.2.<b>26</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>&nbsp;</td><td>&nbsp;</td><td>6.12.<b>48</b> - 5.2.<b>32</b></td><td>5m
        47s</td><td>Emil Mossmere-Malleecote goal</td></tr>

        <tr><td>Vince Inkfold goal</td><td>9m 7s</td><td>7.12.<b>54</b> - 5.2.<b>32</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>&nbsp;</td><td>&nbsp;</td><td>7.12.<b>54</b> - 6.2.<b>38</b></td><td>9m
        47s</td><td>Dan Heathworth goal</td></tr>

        <tr><td>&nbsp;</td><td>&nbsp;</td><td>7.12.<b>54</b> - 7.2.<b>44</b></td><td>12m
        27s</td><td>Kip De Umberstead goal</td></tr>

        <tr><td>Silas Quillcroft behind</td><td>14m 7s</td><td>7.13.<b>55</b> - 7.2.<b>44</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>Nick Reedwick goal</td><td>14m 27s</td><td>8.13.<b>61</b> - 7.2.<b>44</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>Kip Vetchhurst goal</td><td>15m 7s</td><td>9.13.<b>67</b> - 7.2.<b>44</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td><i>Rushed behind</i></td><td>20m 47s</td><td>9.14.<b>68</b> - 7.2.<b>44</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>Kip Vetchhurst behind</td><td>23m 7s</td><td>9.15.<b>69</b> - 7.2.<b>44</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>Silas Quillcroft goal</td><td>24m 7s</td><td>10.15.<b>75</b> - 7.2.<b>44</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td><i>Rushed behind</i></td><td>26m 27s</td><td>10.16.<b>76</b> - 7.2.<b>44</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>Ben Banksiacombe goal</td><td>29m 7s</td><td>11.16.<b>82</b> - 7.2.<b>44</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td colspan=5><b>Final quarter (30m 0s)<tr><td>Nick Reedwick behind</td><td>1m
        27s</td><td>11.17.<b>83</b> - 7.2.<b>44</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>&nbsp;</td><td>&nbsp;</td><td>11.17.<b>83</b> - 8.2.<b>50</b></td><td>8m
        27s</td><td>Will Hazelholm goal</td></tr>

        <tr><td>&nbsp;</td><td>&nbsp;</td><td>11.17.<b>83</b> - 8.3.<b>51</b></td><td>9m
        7s</td><td><i>Rushed behind</i></td></tr>

        <tr><td>Kip Vetchhurst goal</td><td>11m 27s</td><td>12.17.<b>89</b> - 8.3.<b>51</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>Will Larkbrook behind</td><td>12m 27s</td><td>12.18.<b>90</b> - 8.3.<b>51</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>Xavi Yarrowbarrow goal</td><td>22m 47s</td><td>13.18.<b>96</b> - 8.3.<b>51</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>Silas Quillcroft goal</td><td>24m 27s</td><td>14.18.<b>102</b> - 8.3.<b>51</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>Nick Reedwick goal</td><td>24m 47s</td><td>15.18.<b>108</b> - 8.3.<b>51</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        <tr><td>Noel ORookwick behind</td><td>28m 27s</td><td>15.19.<b>109</b> - 8.3.<b>51</b></td><td>&nbsp;</td><td>&nbsp;</td></tr>

        </table>


        </body></html>

        '
    headers:
      content-type:
      - text/html
      etag:
      - '"0a033a8edd9ebbb8"'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
