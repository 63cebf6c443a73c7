version: 1
actors:
  - name: saver
actions:
  - name: make
    actor: saver
    request:
      method: POST
      path: /jars
    capture:
      jar_id: $.id
  - name: add
    actor: saver
    request:
      method: post
      path: /jars/{{ref.jar_id}}/add
    requires:
      - jar_id
state:
  - name: jar
    each: jar_id
    request:
      method: GET
      path: /jars/{{jar_id}}
    fields:
      coins: $.coins
rules:
  - id: two
    text: A jar holds two.
    kind: state
    scope: jar
    check: jar.coins <= 2
    status: approved
