interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1:9/api.squiggle.com.au/?q=games;year=2024
  response:
    body:
      string: '{"games": [{"id": 900001, "year": 2024, "round": 1, "roundname": "Round
        1", "is_final": 0, "is_grand_final": 0, "venue": "S.C.G.", "date": "2024-09-13
        19:40:00", "tz": "+10:00", "localtime": "2024-09-13 19:40:00", "unixtime":
        1726220400, "complete": 100, "timestr": "Full Time", "winner": "Sydney", "winnerteamid":
        16, "hteam": "Sydney", "hteamid": 16, "hgoals": 15, "hbehinds": 19, "hscore":
        109, "ateam": "Geelong", "ateamid": 7, "agoals": 8, "abehinds": 3, "ascore":
        51}, {"id": 900002, "year": 2024, "round": 2, "roundname": "Grand Final",
        "is_final": 6, "is_grand_final": 1, "venue": "M.C.G.", "date": "2024-09-28
        13:45:00", "tz": "+10:00", "localtime": "2024-09-28 13:45:00", "unixtime":
        1727495100, "complete": 100, "timestr": "Full Time", "winner": "Sydney", "winnerteamid":
        16, "hteam": "Sydney", "hteamid": 16, "hgoals": 14, "hbehinds": 8, "hscore":
        92, "ateam": "Geelong", "ateamid": 7, "agoals": 8, "abehinds": 5, "ascore":
        53}], "invented": "Invented for testing: these players, results and votes
        are not real."}'
    headers:
      content-type:
      - application/json
      etag:
      - '"9d259dbfe79ef3e5"'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
