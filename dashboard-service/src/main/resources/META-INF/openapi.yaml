openapi: 3.1.0
info:
  title: Kibitz
  version: "1"
  description: Live chess analytics. Scores are from White's view, and an unknown value is null.
security:
  - {}
  - bearer: []
  - urlToken: []
paths:
  /api/pgn:
    post:
      operationId: pushPgn
      tags: [Pushes]
      summary: Push a complete snapshot of any number of games
      parameters:
        - {name: source, in: query, description: Names the sender, schema: {type: string, maxLength: 200, default: push}}
      requestBody:
        required: true
        description: PGN of at most 16 MB, under any content type
        content:
          application/x-chess-pgn:
            schema: {type: string}
      responses:
        "200":
          description: Kafka holds the games. A bad game has an error, and the others are taken.
          content:
            application/json:
              schema:
                type: object
                required: [games, warnings]
                properties:
                  games:
                    type: array
                    items:
                      type: object
                      required: [gameId, plies, error]
                      properties:
                        gameId: {type: [string, "null"], description: Null if the game is refused whole}
                        plies: {type: integer, description: How many are legal}
                        error: {type: [string, "null"]}
                  warnings: {type: array, items: {type: string}}
        default: {$ref: "#/components/responses/Refused"}
  /api/updates:
    post:
      operationId: pushUpdates
      tags: [Pushes]
      summary: Push updates
      requestBody:
        required: true
        description: One update, an array of them, or one a line. If one is malformed, none is taken.
        content:
          application/json:
            schema:
              oneOf:
                - $ref: /api/schemas/update.json
                - {type: array, items: {$ref: /api/schemas/update.json}}
      responses:
        "200":
          description: Kafka holds the updates. An illegal move or a gap is reported on the dead letters.
          content:
            application/json:
              schema:
                type: object
                required: [accepted]
                properties:
                  accepted: {type: integer}
        default: {$ref: "#/components/responses/Refused"}
  /api/games:
    get:
      operationId: listGames
      tags: [Games]
      summary: List games in order of first appearance
      description: A game is kept for the retention after its last event, 30 days by default.
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - {name: status, in: query, schema: {type: string, enum: [waiting, playing, stale, finished]}}
        - {name: result, in: query, schema: {type: string, enum: [1-0, 0-1, 1/2-1/2, 0-0, 1/2-0, 0-1/2, "*"]}}
        - $ref: "#/components/parameters/mode"
        - $ref: "#/components/parameters/source"
        - $ref: "#/components/parameters/event"
        - $ref: "#/components/parameters/round"
        - $ref: "#/components/parameters/board"
        - $ref: "#/components/parameters/player"
        - $ref: "#/components/parameters/delay"
      responses:
        "200":
          description: One page of games
          content:
            application/json:
              schema:
                type: object
                required: [games, next]
                properties:
                  games: {type: array, items: {$ref: /api/schemas/game.json}}
                  next: {type: [string, "null"], description: Null on the last page}
        default: {$ref: "#/components/responses/Refused"}
  /api/games/{id}:
    get:
      operationId: getGame
      tags: [Games]
      summary: A game with the records of its current line
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/delay"
      responses:
        "200":
          description: The game. A part of a record that is still being worked on is null.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: /api/schemas/game.json
                  - type: object
                    required: [records]
                    properties:
                      records: {type: array, items: {$ref: /api/schemas/ply-record.json}}
        default: {$ref: "#/components/responses/Refused"}
  /api/games/{id}/export.pgn:
    get:
      operationId: exportPgn
      tags: [Games]
      summary: A game as annotated PGN
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/delay"
      responses:
        "200":
          description: The game
          content:
            application/x-chess-pgn:
              schema: {type: string}
        default: {$ref: "#/components/responses/Refused"}
  /api/games/{id}/export.csv:
    get:
      operationId: exportCsv
      tags: [Games]
      summary: A game as CSV
      parameters:
        - $ref: "#/components/parameters/gameId"
        - $ref: "#/components/parameters/delay"
      responses:
        "200":
          description: A row a ply
          content:
            text/csv:
              schema: {type: string}
        default: {$ref: "#/components/responses/Refused"}
  /api/games/{id}/review:
    parameters:
      - $ref: "#/components/parameters/gameId"
      - $ref: "#/components/parameters/delay"
    get:
      operationId: getGameReview
      tags: [Games]
      summary: How far a game's review has got. For 30 seconds, the game is reviewed first.
      parameters:
        - {name: ply, in: query, description: The ply that a viewer is looking at, schema: {type: integer, minimum: 0}}
      responses:
        "200":
          description: Both figures are 0 where the game's review is null
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ReviewProgress"}
        default: {$ref: "#/components/responses/Refused"}
    post:
      operationId: askGameReview
      tags: [Games]
      summary: Have a finished game reviewed ahead of the others
      responses:
        "202":
          description: The progress so far
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ReviewProgress"}
        "409": {$ref: "#/components/responses/Refused"}
        default: {$ref: "#/components/responses/Refused"}
  /api/events:
    get:
      operationId: followEvents
      tags: [Games]
      summary: The state of the games, then their changes
      parameters:
        - $ref: "#/components/parameters/game"
        - $ref: "#/components/parameters/mode"
        - $ref: "#/components/parameters/source"
        - $ref: "#/components/parameters/event"
        - $ref: "#/components/parameters/round"
        - $ref: "#/components/parameters/board"
        - $ref: "#/components/parameters/player"
        - $ref: "#/components/parameters/delay"
        - {name: kinds, in: query, description: Only these events, schema: {type: string, examples: ["game,alert"]}}
        - {name: follow, in: query, description: Adds choice events, schema: {$ref: "#/components/schemas/Follow"}}
        - {name: channel, in: query, description: Follow this channel and its changes, schema: {type: string}}
        - {name: Last-Event-ID, in: header, description: Resume after this event, schema: {type: string}}
        - {name: lastEventId, in: query, description: As the header, schema: {type: string}}
      responses:
        "200":
          description: >-
            Server-sent events, each named like the kind in its JSON data: game (game.json); start, header, move, rewind
            and finish (game-event.json); alert (alert.json); deep, choice, channel, ready, reset and heartbeat.
          content:
            text/event-stream:
              schema: {type: string}
        default: {$ref: "#/components/responses/Refused"}
  /api/alerts:
    get:
      operationId: listAlerts
      tags: [Games]
      summary: List alerts, newest first
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/game"
        - $ref: "#/components/parameters/delay"
        - {name: type, in: query, schema: {type: string, examples: [blunder]}}
        - {name: withdrawn, in: query, description: Add the withdrawn ones, schema: {type: boolean, default: false}}
      responses:
        "200":
          description: One page of alerts
          content:
            application/json:
              schema:
                type: object
                required: [alerts, next]
                properties:
                  alerts: {type: array, items: {$ref: /api/schemas/alert.json}}
                  next: {type: [string, "null"]}
        default: {$ref: "#/components/responses/Refused"}
  /api/channels:
    get:
      operationId: listChannels
      tags: [Channels]
      summary: List the overlay channels
      responses:
        "200":
          description: All of them
          content:
            application/json:
              schema:
                type: object
                properties:
                  channels: {type: array, items: {$ref: "#/components/schemas/Channel"}}
        default: {$ref: "#/components/responses/Refused"}
  /api/channels/{name}:
    parameters:
      - {name: name, in: path, required: true, schema: {type: string, pattern: "^[A-Za-z0-9_-]{1,64}$"}}
    get:
      operationId: getChannel
      tags: [Channels]
      summary: A channel
      responses:
        "200":
          description: The channel
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Channel"}
        default: {$ref: "#/components/responses/Refused"}
    put:
      operationId: putChannel
      tags: [Channels]
      summary: Make or replace a channel
      description: The delay is kept unless one is given.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Channel"}
      responses:
        "200":
          description: The channel
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Channel"}
        default: {$ref: "#/components/responses/Refused"}
    patch:
      operationId: patchChannel
      tags: [Channels]
      summary: Change only the fields given
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Channel"}
      responses:
        "200":
          description: The channel
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Channel"}
        default: {$ref: "#/components/responses/Refused"}
    delete:
      operationId: deleteChannel
      tags: [Channels]
      summary: Remove a channel
      responses:
        "204": {description: Kafka holds the change}
        default: {$ref: "#/components/responses/Refused"}
  /api/hidden:
    get:
      operationId: listHidden
      tags: [Operator]
      summary: What is hidden
      responses:
        "200":
          description: The ids
          content:
            application/json:
              schema:
                type: object
                properties:
                  games: {type: array, items: {type: string}}
                  players: {type: array, items: {type: string}}
        default: {$ref: "#/components/responses/Refused"}
  /api/hidden/{subject}/{id}:
    put:
      operationId: hide
      tags: [Operator]
      summary: Hide a game or a player from the public
      parameters:
        - $ref: "#/components/parameters/subject"
        - $ref: "#/components/parameters/subjectId"
      responses:
        "204": {description: Kafka holds the change}
        default: {$ref: "#/components/responses/Refused"}
    delete:
      operationId: show
      tags: [Operator]
      summary: Show it again
      parameters:
        - $ref: "#/components/parameters/subject"
        - $ref: "#/components/parameters/subjectId"
      responses:
        "204": {description: Kafka holds the change}
        default: {$ref: "#/components/responses/Refused"}
  /api/deleted:
    get:
      operationId: listDeleted
      tags: [Operator]
      summary: What is deleted
      responses:
        "200":
          description: The ids
          content:
            application/json:
              schema:
                type: object
                properties:
                  games: {type: array, items: {type: string}}
                  players: {type: array, items: {type: string}}
        default: {$ref: "#/components/responses/Refused"}
  /api/deleted/{subject}/{id}:
    put:
      operationId: delete
      tags: [Operator]
      summary: Delete a game or a player for good
      parameters:
        - $ref: "#/components/parameters/subject"
        - $ref: "#/components/parameters/subjectId"
      responses:
        "204": {description: Kafka holds the change}
        default: {$ref: "#/components/responses/Refused"}
  /api/operations:
    get:
      operationId: getOperations
      tags: [Operator]
      summary: Each stage's rate, lag and latency in the last minute
      responses:
        "200":
          description: The figures
          content:
            application/json:
              schema:
                type: object
                properties:
                  at: {type: string, format: date-time}
                  games: {type: integer}
                  clients: {type: integer}
                  review:
                    type: object
                    description: What waits for review
                    properties:
                      games: {type: integer}
                      plies: {type: integer}
                  stages:
                    type: array
                    items:
                      type: object
                      properties:
                        name: {type: string}
                        perSecond: {type: number}
                        lag: {type: [integer, "null"]}
                        latency: {type: [object, "null"], properties: {p50Ms: {type: integer}, p99Ms: {type: integer}}}
                  tiers: {type: object, additionalProperties: {type: number}}
                  deadLetters: {type: array, items: {$ref: /api/schemas/dead-letter.json}}
        default: {$ref: "#/components/responses/Refused"}
  /api/access:
    get:
      operationId: getAccess
      tags: [Operator]
      summary: What the caller may do
      responses:
        "200":
          description: The rights
          content:
            application/json:
              schema:
                type: object
                properties: {read: {type: boolean}, write: {type: boolean}, operator: {type: boolean}}
        default: {$ref: "#/components/responses/Refused"}
  /api/asyncapi:
    get:
      operationId: getAsyncApi
      tags: [Schemas]
      summary: AsyncAPI for the Kafka topics
      responses:
        "200":
          description: The document
          content:
            application/yaml:
              schema: {type: string}
        default: {$ref: "#/components/responses/Refused"}
  /api/schemas/{name}:
    get:
      operationId: getSchema
      tags: [Schemas]
      summary: A JSON Schema
      parameters:
        - name: name
          in: path
          required: true
          schema: {type: string, examples: [ply-record.json]}
      responses:
        "200":
          description: The schema, in draft 2020-12
          content:
            application/json:
              schema: {type: object}
        default: {$ref: "#/components/responses/Refused"}
components:
  securitySchemes:
    bearer: {type: http, scheme: bearer, description: The operator's token or the read-only one}
    urlToken: {type: apiKey, in: query, name: token, description: The same for a GET}
  parameters:
    limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}}
    cursor: {name: cursor, in: query, description: The value of next from the page before, schema: {type: string}}
    delay: {name: delay, in: query, description: Seconds, schema: {type: number, minimum: 0, maximum: 3600, default: 0}}
    game: {name: game, in: query, description: Only this game. It need not exist yet., schema: {type: string}}
    mode: {name: mode, in: query, schema: {type: string, enum: [live, backfill]}}
    source: {name: source, in: query, description: Its label or its name, schema: {type: string}}
    event: {name: event, in: query, schema: {type: string}}
    round: {name: round, in: query, description: Round 4 finds 4.12 too, schema: {type: string}}
    board: {name: board, in: query, schema: {type: string}}
    player: {name: player, in: query, description: Either player's id or name, schema: {type: string}}
    gameId: {name: id, in: path, required: true, description: The gameId or the producer's own id, schema: {type: string}}
    subject: {name: subject, in: path, required: true, schema: {type: string, enum: [games, players]}}
    subjectId: {name: id, in: path, required: true, description: It need not have been seen yet, schema: {type: string}}
  schemas:
    Follow: {type: [string, "null"], examples: ["game:ID", "board:1", "player:fide:1503014", exciting]}
    ReviewProgress:
      type: object
      description: In plies
      required: [done, total]
      properties:
        done: {type: integer}
        total: {type: integer}
    Channel:
      type: object
      properties:
        name: {type: string, readOnly: true}
        follow: {$ref: "#/components/schemas/Follow"}
        source: {type: [string, "null"]}
        event: {type: [string, "null"]}
        widgets: {type: array, items: {type: string}}
        options: {type: object, additionalProperties: {type: string}}
        delay: {type: number, minimum: 0, maximum: 3600, description: Seconds}
        gameId: {type: [string, "null"], readOnly: true, description: The game on air}
  responses:
    Refused:
      description: The request was not served, and detail says why
      content:
        application/problem+json:
          schema:
            type: object
            required: [title, status, detail]
            properties:
              title: {type: string}
              status: {type: integer}
              detail: {type: string}
