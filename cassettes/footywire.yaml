interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:9/www.footywire.com/robots.txt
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
    uri: http://127.0.0.1:9/www.footywire.com/afl/footy/ft_match_list?year=2024
  response:
    body:
      string: '<html><head><meta charset="utf-8"><title>AFL Fixture 2024</title></head>

        <body>

        <p>Invented for testing: these players, results and votes are not real.</p>

        <span class="hltitle">AFL Fixture 2024</span>

        <table><tr><td colspan="7" class="tbtitle"> Round 1 </td></tr>

        <tr><td class="lbnorm">&nbsp;Date</td><td class="lbnorm">Home v Away Teams</td><td
        class="lbnorm">Venue</td><td class="lbnorm">Crowd</td><td class="lbnorm">Result</td><td
        class="lbnorm">Disposals</td><td class="lbnorm">Goals</td></tr>

        <tr class="darkcolor"><td class="data">&nbsp;Fri 13 Sep 7:40pm</td><td class="data"><a
        href="th-sydney-swans">Sydney</a> v <a href="th-geelong-cats">Geelong</a></td><td
        class="data">SCG</td><td class="data">31958</td><td class="data"><a href="ft_match_statistics?mid=70001">109-51</a></td><td
        class="data"></td><td class="data"></td></tr>

        <tr><td colspan="7" class="tbtitle"> Grand Final </td></tr>

        <tr><td class="lbnorm">&nbsp;Date</td><td class="lbnorm">Home v Away Teams</td><td
        class="lbnorm">Venue</td><td class="lbnorm">Crowd</td><td class="lbnorm">Result</td><td
        class="lbnorm">Disposals</td><td class="lbnorm">Goals</td></tr>

        <tr class="darkcolor"><td class="data">&nbsp;Sat 28 Sep 1:45pm</td><td class="data"><a
        href="th-sydney-swans">Sydney</a> v <a href="th-geelong-cats">Geelong</a></td><td
        class="data">MCG</td><td class="data">34883</td><td class="data"><a href="ft_match_statistics?mid=70002">92-53</a></td><td
        class="data"></td><td class="data"></td></tr>

        </table>

        </body></html>

        '
    headers:
      content-type:
      - text/html
      etag:
      - '"208ec3ea164d3180"'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:9/www.footywire.com/robots.txt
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
    uri: http://127.0.0.1:9/www.footywire.com/afl/footy/ft_match_statistics?mid=70001
  response:
    body:
      string: '<html><head><meta charset="utf-8"><title>AFL Match Statistics : Sydney
        defeats Geelong at SCG Round 1 Friday, 13th September 2024</title></head>

        <body>

        <p>Invented for testing: these players, results and votes are not real.</p>

        <table><tr><td class="hltitle">Sydney defeats Geelong</td></tr>

        <tr><td class="lnorm">Round 1, SCG, Attendance: 31958</td></tr>

        <tr><td class="lnorm">Friday, 13th September 2024, 7:40 PM AEST</td></tr>

        <tr><td class="lnorm"><b>Brownlow Votes:</b> 3: <a href="pp-sydney-swans--silas-quillcroft">S
        Quillcroft</a>, 2: <a href="pp-sydney-swans--xavi-yarrowbarrow">X Yarrowbarrow</a>,
        1: <a href="pp-sydney-swans--jonas-wrenmere">J Wrenmere</a></td></tr>

        </table>

        <table id="matchscoretable"><tr><th>Team</th><th>Q1</th><th>Q2</th><th>Q3</th><th>Q4</th><th>Final</th></tr>

        <tr><td class="leftbold"><a href="th-sydney-swans">Sydney</a></td><td>4.5

        <td>6.8

        <td>11.16

        <td>15.19

        <td>109

        </tr><tr><td class="leftbold"><a href="th-geelong-cats">Geelong</a></td><td>2.1

        <td>3.2

        <td>7.2

        <td>8.3

        <td>51

        </tr></table>

        <div id="match-statistics-div"><table><tr><td id="match-statistics-team1-row"><table><tr><td
        class="tbtitle"><table><tr><td class="innertbtitle"><b><a name=t1></a>Sydney
        Match Statistics (Sorted by Disposals)</b></td><td class="innertbtitle">Coach:
        <a href="cp-coach--0">Dara Vetchmere</a></td></tr></table></td></tr>

        <tr><td><table><tr><td class="lbnorm"><span class="sortByAjaxLink">Player</span></td><td
        class="bnorm"><span class="sortByAjaxLink">K</span></td><td class="bnorm"><span
        class="sortByAjaxLink">HB</span></td><td class="bnorm"><span class="sortByAjaxLink">D</span></td><td
        class="bnorm"><span class="sortByAjaxLink">M</span></td><td class="bnorm"><span
        class="sortByAjaxLink">G</span></td><td class="bnorm"><span class="sortByAjaxLink">B</span></td><td
        class="bnorm"><span class="sortByAjaxLink">T</span></td><td class="bnorm"><span
        class="sortByAjaxLink">HO</span></td><td class="bnorm"><span class="sortByAjaxLink">GA</span></td><td
        class="bnorm"><span class="sortByAjaxLink">I50</span></td><td class="bnorm"><span
        class="sortByAjaxLink">CL</span></td><td class="bnorm"><span class="sortByAjaxLink">CG</span></td><td
        class="bnorm"><span class="sortByAjaxLink">R50</span></td><td class="bnorm"><span
        class="sortByAjaxLink">FF</span></td><td class="bnorm"><span class="sortByAjaxLink">FA</span></td><td
        class="bnorm"><span class="sortByAjaxLink">AF</span></td><td class="bnorm"><span
        class="sortByAjaxLink">SC</span></td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-sydney-swans--will-larkbrook"
        title="Will Larkbrook">Will Larkbrook</a> </td><td class="statdata">20</td><td
        class="statdata">13</td><td class="statdata">33</td><td class="statdata">9</td><td
        class="statdata">0</td><td class="statdata">1</td><td class="statdata">5</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">4</td><td
        class="statdata">2</td><td class="statdata">5</td><td class="statdata">9</td><td
        class="statdata">2</td><td class="statdata">1</td><td class="statdata">133</td><td
        class="statdata">132</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-sydney-swans--xavi-yarrowbarrow"
        title="Xavi Yarrowbarrow">Xavi Yarrowbarrow</a> </td><td class="statdata">16</td><td
        class="statdata">16</td><td class="statdata">32</td><td class="statdata">5</td><td
        class="statdata">1</td><td class="statdata">0</td><td class="statdata">10</td><td
        class="statdata">0</td><td class="statdata">1</td><td class="statdata">7</td><td
        class="statdata">8</td><td class="statdata">9</td><td class="statdata">1</td><td
        class="statdata">1</td><td class="statdata">4</td><td class="statdata">130</td><td
        class="statdata">135</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-sydney-swans--benjamin-banksiacombe"
        title="Benjamin Banksiacombe">Benjamin Banksiacombe</a> </td><td class="statdata">16</td><td
        class="statdata">11</td><td class="statdata">27</td><td class="statdata">1</td><td
        class="statdata">1</td><td class="statdata">0</td><td class="statdata">7</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">6</td><td
        class="statdata">6</td><td class="statdata">2</td><td class="statdata">0</td><td
        class="statdata">0</td><td class="statdata">1</td><td class="statdata">104</td><td
        class="statdata">120</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-sydney-swans--zeke-slatemere"
        title="Zeke Slatemere">Zeke Slatemere</a> </td><td class="statdata">16</td><td
        class="statdata">8</td><td class="statdata">24</td><td class="statdata">5</td><td
        class="statdata">1</td><td class="statdata">0</td><td class="statdata">6</td><td
        class="statdata">0</td><td class="statdata">1</td><td class="statdata">3</td><td
        class="statdata">6</td><td class="statdata">1</td><td class="statdata">3</td><td
        class="statdata">3</td><td class="statdata">1</td><td class="statdata">109</td><td
        class="statdata">119</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-sydney-swans--wes-slatecroft"
        title="Wes Slatecroft">Wes Slatecroft</a> </td><td class="statdata">11</td><td
        class="statdata">11</td><td class="statdata">22</td><td class="statdata">2</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">2</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">3</td><td
        class="statdata">0</td><td class="statdata">4</td><td class="statdata">3</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">69</td><td
        class="statdata">78</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-sydney-swans--tariq-cloverbrook"
        title="Tariq Cloverbrook">Tariq Cloverbrook</a> </td><td class="statdata">14</td><td
        class="statdata">8</td><td class="statdata">22</td><td class="statdata">1</td><td
        class="statdata">1</td><td class="statdata">1</td><td class="statdata">8</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">3</td><td
        class="statdata">2</td><td class="statdata">3</td><td class="statdata">3</td><td
        class="statdata">4</td><td class="statdata">1</td><td class="statdata">101</td><td
        class="statdata">108</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-sydney-swans--silas-quillcroft"
        title="Silas Quillcroft">Silas Quillcroft</a> </td><td class="statdata">11</td><td
        class="statdata">10</td><td class="statdata">21</td><td class="statdata">4</td><td
        class="statdata">4</td><td class="statdata">5</td><td class="statdata">3</td><td
        class="statdata">2</td><td class="statdata">1</td><td class="statdata">4</td><td
        class="statdata">2</td><td class="statdata">6</td><td class="statdata">0</td><td
        class="statdata">1</td><td class="statdata">3</td><td class="statdata">100</td><td
        class="statdata">124</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-sydney-swans--zeke-malleefold"
        title="Zeke Malleefold">Zeke Malleefold</a> </td><td class="statdata">6</td><td
        class="statdata">12</td><td class="statdata">18</td><td class="statdata">5</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">5</td><td
        class="statdata">23</td><td class="statdata">0</td><td class="statdata">2</td><td
        class="statdata">1</td><td class="statdata">10</td><td class="statdata">1</td><td
        class="statdata">0</td><td class="statdata">5</td><td class="statdata">85</td><td
        class="statdata">75</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-sydney-swans--noel-o-rookwick"
        title="Noel O&#x27;Rookwick">Noel O&#x27;Rookwick</a> </td><td class="statdata">14</td><td
        class="statdata">4</td><td class="statdata">18</td><td class="statdata">0</td><td
        class="statdata">0</td><td class="statdata">1</td><td class="statdata">0</td><td
        class="statdata">3</td><td class="statdata">0</td><td class="statdata">0</td><td
        class="statdata">1</td><td class="statdata">2</td><td class="statdata">0</td><td
        class="statdata">1</td><td class="statdata">0</td><td class="statdata">55</td><td
        class="statdata">51</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-sydney-swans--milo-ochregate"
        title="Milo Ochregate">Milo Ochregate</a> </td><td class="statdata">12</td><td
        class="statdata">5</td><td class="statdata">17</td><td class="statdata">2</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">2</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">0</td><td
        class="statdata">1</td><td class="statdata">1</td><td class="statdata">5</td><td
        class="statdata">0</td><td class="statdata">1</td><td class="statdata">57</td><td
        class="statdata">64</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-sydney-swans--zeke-heathcroft"
        title="Zeke Heathcroft">Zeke Heathcroft</a> </td><td class="statdata">9</td><td
        class="statdata">8</td><td class="statdata">17</td><td class="statdata">1</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">1</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">1</td><td
        class="statdata">2</td><td class="statdata">3</td><td class="statdata">2</td><td
        class="statdata">1</td><td class="statdata">1</td><td class="statdata">48</td><td
        class="statdata">52</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-sydney-swans--jonas-wrenmere"
        title="Jonas Wrenmere">Jonas Wrenmere</a> </td><td class="statdata">13</td><td
        class="statdata">3</td><td class="statdata">16</td><td class="statdata">4</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">1</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">1</td><td
        class="statdata">0</td><td class="statdata">2</td><td class="statdata">3</td><td
        class="statdata">0</td><td class="statdata">1</td><td class="statdata">58</td><td
        class="statdata">70</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-sydney-swans--kip-vetchhurst"
        title="Kip Vetchhurst">Kip Vetchhurst</a> </td><td class="statdata">12</td><td
        class="statdata">3</td><td class="statdata">15</td><td class="statdata">1</td><td
        class="statdata">3</td><td class="statdata">3</td><td class="statdata">2</td><td
        class="statdata">1</td><td class="statdata">0</td><td class="statdata">0</td><td
        class="statdata">1</td><td class="statdata">3</td><td class="statdata">1</td><td
        class="statdata">0</td><td class="statdata">2</td><td class="statdata">69</td><td
        class="statdata">85</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-sydney-swans--zeke-quillthorpe"
        title="Zeke Quillthorpe">Zeke Quillthorpe</a> </td><td class="statdata">9</td><td
        class="statdata">6</td><td class="statdata">15</td><td class="statdata">10</td><td
        class="statdata">0</td><td class="statdata">1</td><td class="statdata">0</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">1</td><td
        class="statdata">0</td><td class="statdata">5</td><td class="statdata">6</td><td
        class="statdata">0</td><td class="statdata">2</td><td class="statdata">64</td><td
        class="statdata">49</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-sydney-swans--jonas-junipergarth"
        title="Jonas Junipergarth">Jonas Junipergarth</a> </td><td class="statdata">6</td><td
        class="statdata">7</td><td class="statdata">13</td><td class="statdata">2</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">2</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">0</td><td
        class="statdata">0</td><td class="statdata">2</td><td class="statdata">3</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">46</td><td
        class="statdata">66</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-sydney-swans--nick-reedwick"
        title="Nick Reedwick">Nick Reedwick</a> </td><td class="statdata">6</td><td
        class="statdata">7</td><td class="statdata">13</td><td class="statdata">4</td><td
        class="statdata">3</td><td class="statdata">3</td><td class="statdata">2</td><td
        class="statdata">1</td><td class="statdata">1</td><td class="statdata">2</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">0</td><td
        class="statdata">2</td><td class="statdata">0</td><td class="statdata">76</td><td
        class="statdata">99</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-sydney-swans--lorcan-sedgeleigh"
        title="Lorcan Sedgeleigh">Lorcan Sedgeleigh</a> </td><td class="statdata">7</td><td
        class="statdata">5</td><td class="statdata">12</td><td class="statdata">5</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">3</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">1</td><td
        class="statdata">0</td><td class="statdata">3</td><td class="statdata">2</td><td
        class="statdata">2</td><td class="statdata">1</td><td class="statdata">57</td><td
        class="statdata">61</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-sydney-swans--vince-inkfold"
        title="Vince Inkfold">Vince Inkfold</a> </td><td class="statdata">4</td><td
        class="statdata">1</td><td class="statdata">5</td><td class="statdata">3</td><td
        class="statdata">1</td><td class="statdata">0</td><td class="statdata">2</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">0</td><td
        class="statdata">0</td><td class="statdata">4</td><td class="statdata">0</td><td
        class="statdata">2</td><td class="statdata">2</td><td class="statdata">33</td><td
        class="statdata">31</td></tr>

        </table></td></tr></table></td></tr>

        <tr><td id="match-statistics-team2-row"><table><tr><td class="tbtitle"><table><tr><td
        class="innertbtitle"><b><a name=t2></a>Geelong Match Statistics (Sorted by
        Disposals)</b></td><td class="innertbtitle">Coach: <a href="cp-coach--1">Milo
        Gorsegate</a></td></tr></table></td></tr>

        <tr><td><table><tr><td class="lbnorm"><span class="sortByAjaxLink">Player</span></td><td
        class="bnorm"><span class="sortByAjaxLink">K</span></td><td class="bnorm"><span
        class="sortByAjaxLink">HB</span></td><td class="bnorm"><span class="sortByAjaxLink">D</span></td><td
        class="bnorm"><span class="sortByAjaxLink">M</span></td><td class="bnorm"><span
        class="sortByAjaxLink">G</span></td><td class="bnorm"><span class="sortByAjaxLink">B</span></td><td
        class="bnorm"><span class="sortByAjaxLink">T</span></td><td class="bnorm"><span
        class="sortByAjaxLink">HO</span></td><td class="bnorm"><span class="sortByAjaxLink">GA</span></td><td
        class="bnorm"><span class="sortByAjaxLink">I50</span></td><td class="bnorm"><span
        class="sortByAjaxLink">CL</span></td><td class="bnorm"><span class="sortByAjaxLink">CG</span></td><td
        class="bnorm"><span class="sortByAjaxLink">R50</span></td><td class="bnorm"><span
        class="sortByAjaxLink">FF</span></td><td class="bnorm"><span class="sortByAjaxLink">FA</span></td><td
        class="bnorm"><span class="sortByAjaxLink">AF</span></td><td class="bnorm"><span
        class="sortByAjaxLink">SC</span></td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-geelong-cats--bruno-galecroft"
        title="Bruno Galecroft">Bruno Galecroft</a> </td><td class="statdata">17</td><td
        class="statdata">17</td><td class="statdata">34</td><td class="statdata">5</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">4</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">5</td><td
        class="statdata">2</td><td class="statdata">4</td><td class="statdata">0</td><td
        class="statdata">2</td><td class="statdata">1</td><td class="statdata">115</td><td
        class="statdata">121</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-geelong-cats--tariq-cloverbrook"
        title="Tariq Cloverbrook">Tariq Cloverbrook</a> </td><td class="statdata">16</td><td
        class="statdata">8</td><td class="statdata">24</td><td class="statdata">6</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">9</td><td
        class="statdata">0</td><td class="statdata">1</td><td class="statdata">5</td><td
        class="statdata">4</td><td class="statdata">0</td><td class="statdata">0</td><td
        class="statdata">1</td><td class="statdata">0</td><td class="statdata">119</td><td
        class="statdata">111</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-geelong-cats--fergus-vetchmere"
        title="Fergus Vetchmere">Fergus Vetchmere</a> </td><td class="statdata">13</td><td
        class="statdata">10</td><td class="statdata">23</td><td class="statdata">2</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">4</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">2</td><td
        class="statdata">2</td><td class="statdata">6</td><td class="statdata">2</td><td
        class="statdata">1</td><td class="statdata">2</td><td class="statdata">76</td><td
        class="statdata">70</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-geelong-cats--milo-wrendale"
        title="Milo Wrendale">Milo Wrendale</a> </td><td class="statdata">14</td><td
        class="statdata">2</td><td class="statdata">16</td><td class="statdata">1</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">4</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">4</td><td
        class="statdata">0</td><td class="statdata">4</td><td class="statdata">6</td><td
        class="statdata">1</td><td class="statdata">1</td><td class="statdata">63</td><td
        class="statdata">56</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-geelong-cats--hugo-wrenstead"
        title="Hugo Wrenstead">Hugo Wrenstead</a> </td><td class="statdata">9</td><td
        class="statdata">7</td><td class="statdata">16</td><td class="statdata">9</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">0</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">0</td><td
        class="statdata">0</td><td class="statdata">2</td><td class="statdata">1</td><td
        class="statdata">0</td><td class="statdata">1</td><td class="statdata">65</td><td
        class="statdata">56</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-geelong-cats--tom-loamwick"
        title="Tom Loamwick">Tom Loamwick</a> </td><td class="statdata">10</td><td
        class="statdata">6</td><td class="statdata">16</td><td class="statdata">4</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">4</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">0</td><td
        class="statdata">3</td><td class="statdata">1</td><td class="statdata">1</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">70</td><td
        class="statdata">78</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-geelong-cats--quentin-mossshaw"
        title="Quentin Mossshaw">Quentin Mossshaw</a> </td><td class="statdata">9</td><td
        class="statdata">6</td><td class="statdata">15</td><td class="statdata">6</td><td
        class="statdata">2</td><td class="statdata">1</td><td class="statdata">1</td><td
        class="statdata">0</td><td class="statdata">2</td><td class="statdata">4</td><td
        class="statdata">2</td><td class="statdata">4</td><td class="statdata">0</td><td
        class="statdata">0</td><td class="statdata">1</td><td class="statdata">71</td><td
        class="statdata">80</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-geelong-cats--daniel-heathworth"
        title="Daniel Heathworth">Daniel Heathworth</a> </td><td class="statdata">9</td><td
        class="statdata">6</td><td class="statdata">15</td><td class="statdata">1</td><td
        class="statdata">1</td><td class="statdata">0</td><td class="statdata">4</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">5</td><td
        class="statdata">2</td><td class="statdata">1</td><td class="statdata">1</td><td
        class="statdata">1</td><td class="statdata">1</td><td class="statdata">62</td><td
        class="statdata">77</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-geelong-cats--lorcan-mosscombe"
        title="Lorcan Mosscombe">Lorcan Mosscombe</a> </td><td class="statdata">9</td><td
        class="statdata">5</td><td class="statdata">14</td><td class="statdata">1</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">6</td><td
        class="statdata">0</td><td class="statdata">1</td><td class="statdata">2</td><td
        class="statdata">7</td><td class="statdata">2</td><td class="statdata">1</td><td
        class="statdata">0</td><td class="statdata">1</td><td class="statdata">61</td><td
        class="statdata">65</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-geelong-cats--zeke-yarrowhurst"
        title="Zeke Yarrowhurst">Zeke Yarrowhurst</a> </td><td class="statdata">9</td><td
        class="statdata">3</td><td class="statdata">12</td><td class="statdata">3</td><td
        class="statdata">0</td><td class="statdata">1</td><td class="statdata">1</td><td
        class="statdata">0</td><td class="statdata">2</td><td class="statdata">4</td><td
        class="statdata">1</td><td class="statdata">1</td><td class="statdata">0</td><td
        class="statdata">1</td><td class="statdata">0</td><td class="statdata">48</td><td
        class="statdata">41</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-geelong-cats--piers-flintcote"
        title="Piers Flintcote">Piers Flintcote</a> </td><td class="statdata">8</td><td
        class="statdata">4</td><td class="statdata">12</td><td class="statdata">3</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">3</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">0</td><td
        class="statdata">1</td><td class="statdata">0</td><td class="statdata">1</td><td
        class="statdata">1</td><td class="statdata">0</td><td class="statdata">54</td><td
        class="statdata">69</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-geelong-cats--wes-loamfold"
        title="Wes Loamfold">Wes Loamfold</a> </td><td class="statdata">7</td><td
        class="statdata">5</td><td class="statdata">12</td><td class="statdata">6</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">0</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">1</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">1</td><td
        class="statdata">1</td><td class="statdata">0</td><td class="statdata">50</td><td
        class="statdata">44</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-geelong-cats--piers-galeworth"
        title="Piers Galeworth">Piers Galeworth</a> </td><td class="statdata">5</td><td
        class="statdata">5</td><td class="statdata">10</td><td class="statdata">2</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">2</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">1</td><td
        class="statdata">0</td><td class="statdata">1</td><td class="statdata">0</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">39</td><td
        class="statdata">31</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-geelong-cats--kip-de-umberstead"
        title="Kip De Umberstead">Kip De Umberstead</a> </td><td class="statdata">4</td><td
        class="statdata">6</td><td class="statdata">10</td><td class="statdata">3</td><td
        class="statdata">1</td><td class="statdata">0</td><td class="statdata">4</td><td
        class="statdata">0</td><td class="statdata">1</td><td class="statdata">2</td><td
        class="statdata">2</td><td class="statdata">4</td><td class="statdata">2</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">55</td><td
        class="statdata">59</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-geelong-cats--caspar-banksiafold"
        title="Caspar Banksiafold">Caspar Banksiafold</a> </td><td class="statdata">6</td><td
        class="statdata">3</td><td class="statdata">9</td><td class="statdata">4</td><td
        class="statdata">1</td><td class="statdata">0</td><td class="statdata">1</td><td
        class="statdata">25</td><td class="statdata">0</td><td class="statdata">1</td><td
        class="statdata">1</td><td class="statdata">2</td><td class="statdata">0</td><td
        class="statdata">0</td><td class="statdata">2</td><td class="statdata">65</td><td
        class="statdata">78</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-geelong-cats--william-hazelholm"
        title="William Hazelholm">William Hazelholm</a> </td><td class="statdata">7</td><td
        class="statdata">1</td><td class="statdata">8</td><td class="statdata">6</td><td
        class="statdata">1</td><td class="statdata">0</td><td class="statdata">2</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">3</td><td
        class="statdata">0</td><td class="statdata">3</td><td class="statdata">1</td><td
        class="statdata">1</td><td class="statdata">1</td><td class="statdata">53</td><td
        class="statdata">45</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-geelong-cats--will-galemere"
        title="Will Galemere">Will Galemere</a> </td><td class="statdata">6</td><td
        class="statdata">2</td><td class="statdata">8</td><td class="statdata">1</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">3</td><td
        class="statdata">0</td><td class="statdata">3</td><td class="statdata">1</td><td
        class="statdata">3</td><td class="statdata">0</td><td class="statdata">0</td><td
        class="statdata">0</td><td class="statdata">0</td><td class="statdata">37</td><td
        class="statdata">38</td></tr>

        <tr class="darkcolor"><td align="left"><a href="pp-geelong-cats--emil-mossmere-malleecote"
        title="Emil Mossmere-Malleecote">Emil Mossmere-Malleecote</a> </td><td class="statdata">6</td><td
        class="statdata">1</td><td class="statdata">7</td><td class="statdata">6</td><td
        class="statdata">2</td><td class="statdata">0</td><td class="statdata">1</td><td
        class="statdata">0</td><td class="statdata">1</td><td class="statdata">0</td><td
        class="statdata">3</td><td class="statdata">1</td><td class="statdata">0</td><td
        class="statdata">0</td><td class="statdata">1</td><td class="statdata">51</td><td
        class="statdata">60</td></tr>

        </table></td></tr></table></td></tr>

        </table></div>

        </body></html>

        '
    headers:
      content-type:
      - text/html
      etag:
      - '"59b25cfd086c3835"'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
