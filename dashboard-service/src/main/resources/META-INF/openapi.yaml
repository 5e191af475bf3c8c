openapi: 3.1.0
info:
  title: Kibitz
  version: "1"
  description: Live chess analytics. Scores are from White's view, and an unknown value is null.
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
        "400": {$ref: "#/components/responses/Refused"}
        "403": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/Refused"}
        "502": {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Refused"}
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
        "400": {$ref: "#/components/responses/Refused"}
        "403": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/Refused"}
        "502": {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Refused"}
  /api/games:
    get:
      operationId: listGames
      tags: [Games]
      summary: List games in order of first appearance
      parameters:
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}}
        - {name: cursor, in: query, description: The value of next from the page before, schema: {type: string}}
        - {name: status, in: query, schema: {type: string, enum: [playing, finished]}}
        - {name: mode, in: query, schema: {type: string, enum: [live, backfill]}}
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
        "400": {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Refused"}
  /api/games/{id}:
    get:
      operationId: getGame
      tags: [Games]
      summary: A game with the records of its current line
      parameters:
        - {name: id, in: path, required: true, description: The gameId or the producer's own id, schema: {type: string}}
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
        "404": {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Refused"}
  /api/events:
    get:
      operationId: followEvents
      tags: [Games]
      summary: The state of the games, then their changes
      parameters:
        - {name: game, in: query, description: Only this game. It need not exist yet., schema: {type: string}}
      responses:
        "200":
          description: >-
            Server-sent events, each named like the kind in its JSON data: a game event for each game (game.json), ready,
            then start, header, move, rewind and finish (game-event.json), each followed by a game event.
          content:
            text/event-stream:
              schema: {type: string}
        "400": {$ref: "#/components/responses/Refused"}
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
        "404": {$ref: "#/components/responses/Refused"}
components:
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
