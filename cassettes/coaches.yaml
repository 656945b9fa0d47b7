interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:9/aflcoaches.com.au/robots.txt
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
    uri: http://127.0.0.1:9/aflcoaches.com.au/awards/the-aflca-champion-player-of-the-year-award/leaderboard/2024/20250101
  response:
    body:
      string: '<html><head><meta charset="utf-8"><title>Leaderboard 2024</title></head>

        <body>

        <p>Invented for testing: these players, results and votes are not real.</p>

        <a class="seasonButton active" href="/awards/the-aflca-champion-player-of-the-year-award/leaderboard/2024">2024</a>

        <a href="/awards/the-aflca-champion-player-of-the-year-award/leaderboard/2024/20250101"
        class="carousel-cell roundButton">Round <div class="big-number">R1</div></a>

        <h2>Round 1</h2>

        <h3>Votes by Match</h3><div class="pr-md-3 votes-by-match">

        <div class="row bg-primary"><div class="col-12"><strong>Fri, September 13</strong></div></div>

        <div class="row votes-by-match"><div class="col-12"><img class="club_logo"
        alt="Sydney Swans" title="Sydney Swans"> vs <img class="club_logo" alt="Geelong
        Cats" title="Geelong Cats"></div></div>

        <div class="row mb-3"><div class="col-12"><div class="row bg-light"><div class="col-2"><strong>Votes</strong></div><div
        class="col-10"><strong>Player (Club)</strong></div></div>

        <div class="row div-hover"><div class="col-2"><strong>9</strong></div><div
        class="col-10">Ben Banksiacombe <span class="small">(SYD)</span></div></div>

        <div class="row div-hover"><div class="col-2"><strong>8</strong></div><div
        class="col-10">William Larkbrook <span class="small">(SYD)</span></div></div>

        <div class="row div-hover"><div class="col-2"><strong>5</strong></div><div
        class="col-10">Xavi Yarrowbarrow <span class="small">(SYD)</span></div></div>

        <div class="row div-hover"><div class="col-2"><strong>3</strong></div><div
        class="col-10">Silas Quillcroft <span class="small">(SYD)</span></div></div>

        <div class="row div-hover"><div class="col-2"><strong>2</strong></div><div
        class="col-10">Wes Slatecroft <span class="small">(SYD)</span></div></div>

        <div class="row div-hover"><div class="col-2"><strong>2</strong></div><div
        class="col-10">Bruno Galecroft <span class="small">(GEEL)</span></div></div>

        <div class="row div-hover"><div class="col-2"><strong>1</strong></div><div
        class="col-10">Zeke Slatemere <span class="small">(SYD)</span></div></div>

        </div></div>

        </div>

        <table class="table"><thead><tr><th>Votes</th><th>Player</th><th>Club</th></tr></thead><tbody><tr><td>9</td><td>Ben
        Banksiacombe</td><td>SYD</td></tr>

        <tr><td>8</td><td>William Larkbrook</td><td>SYD</td></tr>

        <tr><td>5</td><td>Xavi Yarrowbarrow</td><td>SYD</td></tr>

        <tr><td>3</td><td>Silas Quillcroft</td><td>SYD</td></tr>

        <tr><td>2</td><td>Wes Slatecroft</td><td>SYD</td></tr>

        <tr><td>2</td><td>Bruno Galecroft</td><td>GEEL</td></tr>

        <tr><td>1</td><td>Zeke Slatemere</td><td>SYD</td></tr>

        <tr><td>0</td><td>Zeke Malleefold</td><td>SYD</td></tr>

        <tr><td>0</td><td>Jonas Wrenmere</td><td>SYD</td></tr>

        <tr><td>0</td><td>Tariq Cloverbrook</td><td>SYD</td></tr>

        <tr><td>0</td><td>Noel O&#x27;Rookwick</td><td>SYD</td></tr>

        <tr><td>0</td><td>Kip Vetchhurst</td><td>SYD</td></tr>

        <tr><td>0</td><td>Milo Ochregate</td><td>SYD</td></tr>

        <tr><td>0</td><td>Zeke Quillthorpe</td><td>SYD</td></tr>

        <tr><td>0</td><td>Zeke Heathcroft</td><td>SYD</td></tr>

        <tr><td>0</td><td>Jonas Junipergarth</td><td>SYD</td></tr>

        <tr><td>0</td><td>Lorcan Sedgeleigh</td><td>SYD</td></tr>

        <tr><td>0</td><td>Vince Inkfold</td><td>SYD</td></tr>

        <tr><td>0</td><td>Nicholas Reedwick</td><td>SYD</td></tr>

        <tr><td>0</td><td>Caspar Banksiafold</td><td>GEEL</td></tr>

        </tbody></table>

        </body></html>

        '
    headers:
      content-type:
      - text/html
      etag:
      - '"1f9eb7cfe8145af6"'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
