# Generated from shared/contracts by: npm run openapi
openapi: 3.1.0
info:
  title: Gardawan
  version: '1'
  description: The site’s API, core’s operator API, and the webhooks. See api.md for field rules and limits.
servers:
  - url: http://localhost:3000
    description: The site (PUBLIC_URL)
security: []
paths:
  /api/events/active:
    get:
      operationId: listActiveEvents
      tags:
        - Events
      summary: Events whose deadline has not passed, full or not, soonest first
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      $ref: '#/components/schemas/Event'
                required:
                  - status
                  - data
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/events/upcoming-closed:
    get:
      operationId: listClosedEvents
      tags:
        - Events
      summary: Events still ahead whose deadline has passed, soonest first
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      $ref: '#/components/schemas/Event'
                required:
                  - status
                  - data
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/events/{slug}:
    get:
      operationId: getEvent
      tags:
        - Events
      summary: One event, past ones too
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    $ref: '#/components/schemas/Event'
                required:
                  - status
                  - data
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/events/{slug}/calendar.ics:
    get:
      operationId: getEventCalendar
      tags:
        - Events
      summary: The public calendar file, which never holds the join link
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            text/calendar: {}
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/events/{id}/check-email:
    get:
      operationId: checkEmail
      tags:
        - Registrations
      summary: Whether an address holds a seat, pending or confirmed
      description: It tells anyone who asks whether an address is registered, so it is rate-limited.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: email
          in: query
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  exists:
                    type: boolean
                required:
                  - status
                  - exists
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/events/{id}/register:
    post:
      operationId: register
      tags:
        - Registrations
      summary: Hold a seat, and mail the link that confirms it
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: Idempotency-Key
          in: header
          required: false
          description: The same key with the same body gets the first answer again, for 24 hours.
          schema:
            type: string
        - name: x-attribution
          in: header
          required: false
          description: The visit’s `utm_*` values and `referrer_host`, as a query string.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                fullname:
                  type: string
                mobile_phone:
                  type:
                    - string
                    - 'null'
                business_email:
                  type: string
                company_organization:
                  type: string
                job_title:
                  type: string
                accept_unverified:
                  enum:
                    - true
                    - false
                    - 'true'
                    - 'false'
                    - 1
                    - 0
                    - '1'
                    - '0'
              required:
                - fullname
                - business_email
                - company_organization
                - job_title
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                  registration_id:
                    type:
                      - integer
                      - string
                  registration_status:
                    description: Joining the waiting list while a seat is free takes that seat. unverified only with accept_unverified.
                    type: string
                    enum:
                      - pending
                      - waiting
                      - unverified
                  confirm_by:
                    description: 'For a held seat: it is held at least until then'
                    type: string
                    format: date-time
                required:
                  - status
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '403':
          description: forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: duplicate, full, closed
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '415':
          description: unsupported_type
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/events/{id}/waitlist:
    post:
      operationId: joinWaitlist
      tags:
        - Registrations
      summary: Join the waiting list, or take a seat if one is free
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: Idempotency-Key
          in: header
          required: false
          description: The same key with the same body gets the first answer again, for 24 hours.
          schema:
            type: string
        - name: x-attribution
          in: header
          required: false
          description: The visit’s `utm_*` values and `referrer_host`, as a query string.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                fullname:
                  type: string
                mobile_phone:
                  type:
                    - string
                    - 'null'
                business_email:
                  type: string
                company_organization:
                  type: string
                job_title:
                  type: string
                accept_unverified:
                  enum:
                    - true
                    - false
                    - 'true'
                    - 'false'
                    - 1
                    - 0
                    - '1'
                    - '0'
              required:
                - fullname
                - business_email
                - company_organization
                - job_title
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                  registration_id:
                    type:
                      - integer
                      - string
                  registration_status:
                    description: Joining the waiting list while a seat is free takes that seat. unverified only with accept_unverified.
                    type: string
                    enum:
                      - pending
                      - waiting
                      - unverified
                  confirm_by:
                    description: 'For a held seat: it is held at least until then'
                    type: string
                    format: date-time
                required:
                  - status
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '403':
          description: forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: duplicate, full, closed
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '415':
          description: unsupported_type
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/events/{id}/resend:
    post:
      operationId: resendMail
      tags:
        - Registrations
      summary: Mail someone with a seat, a place in line or an unverified registration their mail again
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: Idempotency-Key
          in: header
          required: false
          description: The same key with the same body gets the first answer again, for 24 hours.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                business_email:
                  type: string
              required:
                - business_email
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                required:
                  - status
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '403':
          description: forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '415':
          description: unsupported_type
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/events/confirm/{token}:
    get:
      operationId: confirmRegistration
      tags:
        - Registrations
      summary: Confirm a registration
      description: Success means a confirmed seat. Confirming twice succeeds twice and sends one mail. HEAD confirms nothing.
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                  event_title:
                    type: string
                  registration_id:
                    type:
                      - integer
                      - string
                  situation:
                    description: What is true now of the link’s person and event
                    type: object
                    properties:
                      reason:
                        type: string
                        enum:
                          - confirmed
                          - seat_held
                          - unverified
                          - waiting
                          - event_full
                          - hold_lapsed
                          - hold_released
                          - mailbox_unreachable
                          - registration_cancelled
                          - registration_replaced
                          - registered_again
                          - event_cancelled
                          - event_unpublished
                          - event_started
                          - event_over
                      message:
                        type: string
                      changed:
                        type: boolean
                        description: Whether this very call changed the registration
                      next:
                        type: string
                        enum:
                          - confirm
                          - register
                          - join_waitlist
                          - get_mail_again
                          - view_event
                          - other_events
                      can_cancel:
                        type: boolean
                      hold_ends_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      event:
                        type: object
                        properties:
                          id:
                            type:
                              - integer
                              - string
                          slug:
                            type: string
                          title:
                            type: string
                          event_type:
                            type: string
                            enum:
                              - online
                              - offline
                          event_date:
                            type: string
                            format: date-time
                          end_date:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                          event_location:
                            type:
                              - string
                              - 'null'
                          state:
                            type: string
                            enum:
                              - open
                              - waitlist
                              - full
                              - closed
                              - started
                              - over
                              - cancelled
                              - unpublished
                          join_url:
                            description: Only for a confirmed guest
                            type:
                              - string
                              - 'null'
                        required:
                          - id
                          - slug
                          - title
                          - event_type
                          - event_date
                          - end_date
                          - event_location
                          - state
                          - join_url
                    required:
                      - reason
                      - message
                      - changed
                      - next
                      - can_cancel
                      - hold_ends_at
                      - event
                required:
                  - status
                  - message
                  - event_title
                  - registration_id
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: cancelled, full, closed
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/events/cancel/{token}:
    get:
      operationId: describeCancellation
      tags:
        - Registrations
      summary: What a cancellation link would cancel; changes nothing
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  registration_status:
                    type: string
                    enum:
                      - pending
                      - confirmed
                      - waiting
                      - expired
                      - cancelled
                    description: An unverified registration shows as pending, with no seat held
                  held_seat:
                    type: boolean
                    description: False for someone who never got past the waiting list
                  event_title:
                    type: string
                  event_slug:
                    type: string
                  event_date:
                    type: string
                    format: date-time
                  event_cancelled:
                    type: boolean
                  situation:
                    description: What is true now of the link’s person and event
                    type: object
                    properties:
                      reason:
                        type: string
                        enum:
                          - confirmed
                          - seat_held
                          - unverified
                          - waiting
                          - event_full
                          - hold_lapsed
                          - hold_released
                          - mailbox_unreachable
                          - registration_cancelled
                          - registration_replaced
                          - registered_again
                          - event_cancelled
                          - event_unpublished
                          - event_started
                          - event_over
                      message:
                        type: string
                      changed:
                        type: boolean
                        description: Whether this very call changed the registration
                      next:
                        type: string
                        enum:
                          - confirm
                          - register
                          - join_waitlist
                          - get_mail_again
                          - view_event
                          - other_events
                      can_cancel:
                        type: boolean
                      hold_ends_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      event:
                        type: object
                        properties:
                          id:
                            type:
                              - integer
                              - string
                          slug:
                            type: string
                          title:
                            type: string
                          event_type:
                            type: string
                            enum:
                              - online
                              - offline
                          event_date:
                            type: string
                            format: date-time
                          end_date:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                          event_location:
                            type:
                              - string
                              - 'null'
                          state:
                            type: string
                            enum:
                              - open
                              - waitlist
                              - full
                              - closed
                              - started
                              - over
                              - cancelled
                              - unpublished
                          join_url:
                            description: Only for a confirmed guest
                            type:
                              - string
                              - 'null'
                        required:
                          - id
                          - slug
                          - title
                          - event_type
                          - event_date
                          - end_date
                          - event_location
                          - state
                          - join_url
                    required:
                      - reason
                      - message
                      - changed
                      - next
                      - can_cancel
                      - hold_ends_at
                      - event
                required:
                  - status
                  - registration_status
                  - held_seat
                  - event_title
                  - event_slug
                  - event_date
                  - event_cancelled
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
    post:
      operationId: cancelRegistration
      tags:
        - Registrations
      summary: Give up a seat or a place in line, until the event starts
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  registration_status:
                    type: string
                    enum:
                      - pending
                      - confirmed
                      - waiting
                      - expired
                      - cancelled
                    description: An unverified registration shows as pending, with no seat held
                  held_seat:
                    type: boolean
                    description: False for someone who never got past the waiting list
                  event_title:
                    type: string
                  event_slug:
                    type: string
                  event_date:
                    type: string
                    format: date-time
                  event_cancelled:
                    type: boolean
                  situation:
                    description: What is true now of the link’s person and event
                    type: object
                    properties:
                      reason:
                        type: string
                        enum:
                          - confirmed
                          - seat_held
                          - unverified
                          - waiting
                          - event_full
                          - hold_lapsed
                          - hold_released
                          - mailbox_unreachable
                          - registration_cancelled
                          - registration_replaced
                          - registered_again
                          - event_cancelled
                          - event_unpublished
                          - event_started
                          - event_over
                      message:
                        type: string
                      changed:
                        type: boolean
                        description: Whether this very call changed the registration
                      next:
                        type: string
                        enum:
                          - confirm
                          - register
                          - join_waitlist
                          - get_mail_again
                          - view_event
                          - other_events
                      can_cancel:
                        type: boolean
                      hold_ends_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      event:
                        type: object
                        properties:
                          id:
                            type:
                              - integer
                              - string
                          slug:
                            type: string
                          title:
                            type: string
                          event_type:
                            type: string
                            enum:
                              - online
                              - offline
                          event_date:
                            type: string
                            format: date-time
                          end_date:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                          event_location:
                            type:
                              - string
                              - 'null'
                          state:
                            type: string
                            enum:
                              - open
                              - waitlist
                              - full
                              - closed
                              - started
                              - over
                              - cancelled
                              - unpublished
                          join_url:
                            description: Only for a confirmed guest
                            type:
                              - string
                              - 'null'
                        required:
                          - id
                          - slug
                          - title
                          - event_type
                          - event_date
                          - end_date
                          - event_location
                          - state
                          - join_url
                    required:
                      - reason
                      - message
                      - changed
                      - next
                      - can_cancel
                      - hold_ends_at
                      - event
                required:
                  - status
                  - registration_status
                  - held_seat
                  - event_title
                  - event_slug
                  - event_date
                  - event_cancelled
        '403':
          description: forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: closed
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/contact:
    post:
      operationId: requestDemo
      tags:
        - Leads
      summary: Request a demo
      parameters:
        - name: Idempotency-Key
          in: header
          required: false
          description: The same key with the same body gets the first answer again, for 24 hours.
          schema:
            type: string
        - name: x-attribution
          in: header
          required: false
          description: The visit’s `utm_*` values and `referrer_host`, as a query string.
          schema:
            type: string
        - name: x-draft-id
          in: header
          required: false
          description: Amends the lead that was stored for the same id, address and product in the last 24 hours.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                full_name:
                  type: string
                mobile_phone:
                  type: string
                business_email:
                  type: string
                company:
                  type: string
                job_title:
                  type: string
                selected_package:
                  type: string
                message:
                  type:
                    - string
                    - 'null'
                marketing_opt_in:
                  enum:
                    - 1
                    - 0
                    - '1'
                    - '0'
                    - true
                    - false
              required:
                - full_name
                - mobile_phone
                - business_email
                - company
                - job_title
                - selected_package
                - marketing_opt_in
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                required:
                  - status
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '403':
          description: forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '415':
          description: unsupported_type
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/partner:
    post:
      operationId: applyAsPartner
      tags:
        - Leads
      summary: Apply to become a partner
      parameters:
        - name: Idempotency-Key
          in: header
          required: false
          description: The same key with the same body gets the first answer again, for 24 hours.
          schema:
            type: string
        - name: x-attribution
          in: header
          required: false
          description: The visit’s `utm_*` values and `referrer_host`, as a query string.
          schema:
            type: string
        - name: x-draft-id
          in: header
          required: false
          description: Amends the lead that was stored for the same id, address and product in the last 24 hours.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                full_name:
                  type: string
                phone:
                  type: string
                email:
                  type: string
                company:
                  type: string
                job_title:
                  type: string
                message:
                  type: string
                consent:
                  enum:
                    - 1
                    - 0
                    - '1'
                    - '0'
                    - true
                    - false
              required:
                - full_name
                - phone
                - email
                - company
                - job_title
                - message
                - consent
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                required:
                  - status
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '403':
          description: forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '415':
          description: unsupported_type
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/blog:
    get:
      operationId: listArticles
      tags:
        - News
      summary: A page of articles, newest first; 6 by default
      parameters:
        - name: page
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
        - name: limit
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 50
        - name: category_slug
          in: query
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      $ref: '#/components/schemas/Article'
                  pagination:
                    type: object
                    properties:
                      totalPages:
                        type: integer
                    required:
                      - totalPages
                required:
                  - status
                  - data
                  - pagination
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/blog/latest:
    get:
      operationId: listLatestArticles
      tags:
        - News
      summary: The newest articles; 4 by default
      parameters:
        - name: page
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
        - name: limit
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 50
        - name: id
          in: query
          required: false
          schema:
            description: The article to leave out
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      $ref: '#/components/schemas/Article'
                required:
                  - status
                  - data
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/blog/related:
    get:
      operationId: listRelatedArticles
      tags:
        - News
      summary: Other articles of a category; 3 by default
      parameters:
        - name: page
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
        - name: limit
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 50
        - name: id
          in: query
          required: false
          schema:
            description: The article to leave out
            type: string
        - name: category_slug
          in: query
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      $ref: '#/components/schemas/Article'
                required:
                  - status
                  - data
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/blog/{slug}:
    get:
      operationId: getArticle
      tags:
        - News
      summary: One article
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    $ref: '#/components/schemas/Article'
                required:
                  - status
                  - data
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/blog_category:
    get:
      operationId: listCategories
      tags:
        - News
      summary: The categories that have articles
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      $ref: '#/components/schemas/Category'
                required:
                  - status
                  - data
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/content-index:
    get:
      operationId: getContentIndex
      tags:
        - Site
      summary: The slug and last change of every published event and article
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  events:
                    type: array
                    items:
                      type: object
                      properties:
                        slug:
                          type: string
                        updated_at:
                          type: string
                          format: date-time
                      required:
                        - slug
                        - updated_at
                  articles:
                    type: array
                    items:
                      type: object
                      properties:
                        slug:
                          type: string
                        updated_at:
                          type: string
                          format: date-time
                      required:
                        - slug
                        - updated_at
                required:
                  - status
                  - events
                  - articles
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /media/{id}/{name}:
    get:
      operationId: getImage
      tags:
        - Site
      summary: An image, as `WIDTH.webp` or `share.jpg`; it never changes
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: name
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            image/webp: {}
            image/jpeg: {}
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /media/{id}/{name}.pdf:
    get:
      operationId: getAttachment
      tags:
        - Site
      summary: An attachment, as a download
      description: 'The name is what the file is saved as: up to 80 lower-case letters, digits and hyphens.'
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: name
          in: path
          required: true
          schema:
            type: string
        - name: range
          in: header
          required: false
          description: One range of bytes. Answered with a 206, or a 416 if it lies past the end.
          schema:
            type: string
        - name: if-none-match
          in: header
          required: false
          description: The ETag of a copy. Answered with a 304.
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/pdf: {}
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/preview/{token}:
    get:
      operationId: getPreview
      tags:
        - Site
      summary: The event or article that a preview link shows
      description: Answered by core alone, for web’s page at `/preview/{token}`.
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                oneOf:
                  - type: object
                    properties:
                      status:
                        type: boolean
                        const: true
                      expires_at:
                        type: string
                        format: date-time
                      kind:
                        type: string
                        const: events
                      data:
                        $ref: '#/components/schemas/Event'
                    required:
                      - status
                      - expires_at
                      - kind
                      - data
                  - type: object
                    properties:
                      status:
                        type: boolean
                        const: true
                      expires_at:
                        type: string
                        format: date-time
                      kind:
                        type: string
                        const: news
                      data:
                        $ref: '#/components/schemas/Article'
                    required:
                      - status
                      - expires_at
                      - kind
                      - data
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/taken-down:
    get:
      operationId: listTakenDown
      tags:
        - Site
      summary: The pages and files that are no longer public, or not yet
      description: Answered by core alone, for web, which removes them from the copies that it serves in an outage.
      parameters:
        - name: if-none-match
          in: header
          required: false
          description: The last ETag. Core waits a second for a change, and then answers 304.
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  events:
                    type: array
                    items:
                      type: string
                    description: Slugs
                  articles:
                    type: array
                    items:
                      type: string
                    description: Slugs
                  files:
                    type: array
                    items:
                      type: string
                    description: Ids of pictures and attachments
                required:
                  - status
                  - events
                  - articles
                  - files
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/beacon:
    post:
      operationId: sendBeacon
      tags:
        - Site
      summary: Report a page view or web vitals
      description: Answered by web; core has no such route. At most 4 kB, under any content type.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - type: object
                  properties:
                    type:
                      type: string
                      const: pageview
                    url:
                      type: string
                      maxLength: 2000
                      format: starts_with
                      pattern: ^\/.*
                      description: Path and query string. Link tokens and email addresses are taken out on arrival.
                    device:
                      type: string
                      enum:
                        - mobile
                        - tablet
                        - desktop
                    referrer:
                      description: Where the visit came from. Only its origin is kept.
                      type: string
                      maxLength: 300
                  required:
                    - type
                    - url
                    - device
                - type: object
                  properties:
                    type:
                      type: string
                      const: vitals
                    url:
                      type: string
                      maxLength: 2000
                      format: starts_with
                      pattern: ^\/.*
                      description: Path and query string. Link tokens and email addresses are taken out on arrival.
                    device:
                      type: string
                      enum:
                        - mobile
                        - tablet
                        - desktop
                    vitals:
                      type: object
                      propertyNames:
                        type: string
                        enum:
                          - LCP
                          - INP
                          - CLS
                          - FCP
                          - TTFB
                      additionalProperties:
                        type: number
                        minimum: 0
                        maximum: 3600000
                      description: Milliseconds; CLS has no unit.
                  required:
                    - type
                    - url
                    - device
                    - vitals
      responses:
        '204':
          description: Done
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '403':
          description: forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/site:
    get:
      operationId: getSite
      tags:
        - 'Operator: content'
      summary: The site’s address and time zone
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  public_url:
                    type: string
                  time_zone:
                    type: string
                required:
                  - status
                  - public_url
                  - time_zone
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/media:
    post:
      operationId: uploadImage
      tags:
        - 'Operator: content'
      summary: Store an image of up to 15 MB, to be named as `image_id`
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      requestBody:
        required: true
        content:
          application/octet-stream: {}
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  id:
                    type: string
                    pattern: ^[0-9a-f]{32}$
                required:
                  - status
                  - id
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/attachments:
    post:
      operationId: uploadAttachment
      tags:
        - 'Operator: content'
      summary: Store a PDF of up to 25 MB, to be linked as `/media/{id}/{name}.pdf`
      description: One that nothing uses an hour after its latest upload may be deleted.
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      requestBody:
        required: true
        content:
          application/pdf: {}
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  id:
                    type: string
                    description: The first 32 hex digits of the file’s SHA-256
                  size:
                    type: integer
                    description: In bytes
                required:
                  - status
                  - id
                  - size
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/files/{id}:
    get:
      operationId: downloadFile
      tags:
        - 'Operator: content'
      summary: An image as it is stored, or an attachment, public or not
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            image/webp: {}
            image/svg+xml: {}
            application/pdf: {}
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events:
    get:
      operationId: listAllEvents
      tags:
        - 'Operator: content'
      summary: Every event, with its seats
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      parameters:
        - name: status
          in: query
          required: false
          schema:
            description: Drafts too
            type: string
            const: all
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        slug:
                          type: string
                        title:
                          type: string
                        url:
                          type: string
                          description: The address of the page
                        sample:
                          type: boolean
                        state:
                          type: string
                          enum:
                            - open
                            - full
                            - closed
                            - past
                            - cancelled
                            - unpublished
                            - draft
                        event_date:
                          type: string
                          format: date-time
                        max_participants:
                          type:
                            - integer
                            - 'null'
                        confirmed:
                          type: integer
                        pending:
                          type: integer
                        waiting:
                          type: integer
                        free:
                          description: null when unlimited
                          type:
                            - integer
                            - 'null'
                        unverified:
                          default: 0
                          description: Mailed a link, and holding nothing
                          type: integer
                      required:
                        - slug
                        - title
                        - url
                        - sample
                        - state
                        - event_date
                        - max_participants
                        - confirmed
                        - pending
                        - waiting
                        - free
                required:
                  - status
                  - data
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
    post:
      operationId: publishEvents
      tags:
        - 'Operator: content'
      summary: 'Create or update events: all of them, or none'
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                events:
                  minItems: 1
                  type: array
                  items:
                    type: object
                    properties:
                      slug:
                        type: string
                        maxLength: 120
                        pattern: ^[a-z0-9]+(?:-[a-z0-9]+)*$
                      title:
                        type: string
                        minLength: 1
                      event_type:
                        type: string
                        enum:
                          - online
                          - offline
                      event_date:
                        type: string
                        format: date-time
                      end_date:
                        default: null
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      registration_deadline:
                        type: string
                        format: date-time
                      event_location:
                        default: null
                        description: For an offline event
                        anyOf:
                          - type: string
                            minLength: 1
                          - type: 'null'
                      join_url:
                        default: null
                        description: For an online event. Only confirmed attendees get it.
                        anyOf:
                          - type: string
                            minLength: 1
                          - type: 'null'
                      max_participants:
                        default: null
                        description: null is unlimited
                        anyOf:
                          - type: integer
                            minimum: 1
                            maximum: 1000000
                          - type: 'null'
                      waitlist:
                        default: false
                        type: boolean
                      image_id:
                        default: null
                        anyOf:
                          - type: string
                            pattern: ^[0-9a-f]{32}$
                          - type: 'null'
                      description:
                        description: HTML, which is then its own source. Give this or `source`.
                        type: string
                      source:
                        type: object
                        properties:
                          format:
                            type: string
                            enum:
                              - markdown
                              - html
                          text:
                            type: string
                          files:
                            default: {}
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              type: object
                              properties:
                                id:
                                  type: string
                                  pattern: ^[0-9a-f]{32}$
                                width:
                                  description: Of a picture, before it was stored
                                  type: integer
                                  minimum: 1
                                  maximum: 1000000
                                height:
                                  type: integer
                                  minimum: 1
                                  maximum: 1000000
                              required:
                                - id
                              additionalProperties: false
                            description: What each picture or PDF that the text names is stored as
                        required:
                          - format
                          - text
                        additionalProperties: false
                      draft:
                        description: Keep it as the slug’s draft, and leave the site as it is
                        type: boolean
                      version:
                        description: The version that was edited. Refused if there is a later one.
                        type: integer
                        minimum: 1
                        maximum: 2147483647
                      working_copy:
                        description: Names the copy that was edited, whose own later versions do not count against `version`
                        type: string
                        pattern: ^[a-z\d]{1,32}$
                      slug_from:
                        description: 'For a slug that nobody chose: a page there with another title and another date is not replaced'
                        type: string
                        enum:
                          - file_name
                          - index_folder
                      keep_down:
                        description: Leave the page alone if it has been taken down
                        type: boolean
                    required:
                      - slug
                      - title
                      - event_type
                      - event_date
                      - registration_deadline
                    additionalProperties: false
                dry_run:
                  default: false
                  description: Answer as usual, but change nothing and mail nobody
                  type: boolean
                preview:
                  default: false
                  description: 'With `dry_run`: answer with a link that shows each page for a day'
                  type: boolean
              required:
                - events
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        slug:
                          type: string
                        url:
                          type: string
                          description: The address of the page
                        outcome:
                          type: string
                          enum:
                            - created
                            - updated
                            - unchanged
                        changes:
                          type: array
                          items:
                            type: object
                            properties:
                              field:
                                type: string
                              from: {}
                              to: {}
                            required:
                              - field
                              - from
                              - to
                        version:
                          description: The page’s, afterwards. Null where there is only a draft.
                          type:
                            - integer
                            - 'null'
                        draft:
                          type: boolean
                          description: If so, `outcome` is the draft’s
                        stays_down:
                          type: boolean
                          description: Left alone, by `keep_down`
                        keeps_draft:
                          type: boolean
                          description: Whether the slug still has a draft, which was not what was published
                        notes:
                          type: array
                          items:
                            type: object
                            properties:
                              line:
                                description: Of the text
                                type: integer
                              message:
                                type: string
                            required:
                              - message
                          description: What will not appear as written
                        preview_url:
                          type:
                            - string
                            - 'null'
                        index:
                          type: integer
                          description: Its place in the request, from 0
                        cancelled:
                          type: boolean
                        seats_taken:
                          type: integer
                        mailed:
                          type: object
                          properties:
                            updated_invite:
                              type: array
                              items:
                                type: string
                              description: Email addresses
                            offered_seat:
                              type: array
                              items:
                                type: string
                              description: Email addresses
                            told_of_change:
                              default: []
                              description: Those with a held seat or a place in line
                              type: array
                              items:
                                type: string
                          required:
                            - updated_invite
                            - offered_seat
                      required:
                        - slug
                        - url
                        - outcome
                        - changes
                        - version
                        - draft
                        - stays_down
                        - keeps_draft
                        - notes
                        - preview_url
                        - index
                        - cancelled
                        - seats_taken
                        - mailed
                required:
                  - status
                  - data
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/cancel:
    post:
      operationId: cancelEvent
      tags:
        - 'Operator: content'
      summary: Call an event off, and mail everyone registered or waiting
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                dry_run:
                  default: false
                  description: Answer as usual, but change nothing and mail nobody
                  type: boolean
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  url:
                    type: string
                    description: The address of the page
                  already_cancelled:
                    type: boolean
                  mailed:
                    type: array
                    items:
                      type: string
                    description: Email addresses
                required:
                  - status
                  - url
                  - already_cancelled
                  - mailed
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: closed
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}:
    delete:
      operationId: unpublishEvent
      tags:
        - 'Operator: content'
      summary: Take an event off the site; its registrations stay
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  registrations_kept:
                    type: integer
                    description: Confirmed, pending and waiting
                required:
                  - status
                  - registrations_kept
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/news:
    get:
      operationId: listAllArticles
      tags:
        - 'Operator: content'
      summary: Every article, scheduled and unpublished ones too
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      parameters:
        - name: status
          in: query
          required: false
          schema:
            description: Drafts too
            type: string
            const: all
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        slug:
                          type: string
                        title:
                          type: string
                        url:
                          type: string
                          description: The address of the page
                        sample:
                          type: boolean
                        state:
                          type: string
                          enum:
                            - published
                            - scheduled
                            - unpublished
                            - draft
                        category:
                          type: string
                        publish_date:
                          type: string
                          format: date-time
                      required:
                        - slug
                        - title
                        - url
                        - sample
                        - state
                        - category
                        - publish_date
                required:
                  - status
                  - data
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
    post:
      operationId: publishArticles
      tags:
        - 'Operator: content'
      summary: 'Create or update articles: all of them, or none'
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                articles:
                  minItems: 1
                  type: array
                  items:
                    type: object
                    properties:
                      slug:
                        type: string
                        maxLength: 120
                        pattern: ^[a-z0-9]+(?:-[a-z0-9]+)*$
                      title:
                        type: string
                        minLength: 1
                      category:
                        type: string
                        minLength: 1
                      publish_date:
                        type: string
                        format: date-time
                      image_id:
                        default: null
                        anyOf:
                          - type: string
                            pattern: ^[0-9a-f]{32}$
                          - type: 'null'
                      content:
                        description: HTML, which is then its own source. Give this or `source`.
                        type: string
                      source:
                        type: object
                        properties:
                          format:
                            type: string
                            enum:
                              - markdown
                              - html
                          text:
                            type: string
                          files:
                            default: {}
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              type: object
                              properties:
                                id:
                                  type: string
                                  pattern: ^[0-9a-f]{32}$
                                width:
                                  description: Of a picture, before it was stored
                                  type: integer
                                  minimum: 1
                                  maximum: 1000000
                                height:
                                  type: integer
                                  minimum: 1
                                  maximum: 1000000
                              required:
                                - id
                              additionalProperties: false
                            description: What each picture or PDF that the text names is stored as
                        required:
                          - format
                          - text
                        additionalProperties: false
                      draft:
                        description: Keep it as the slug’s draft, and leave the site as it is
                        type: boolean
                      version:
                        description: The version that was edited. Refused if there is a later one.
                        type: integer
                        minimum: 1
                        maximum: 2147483647
                      working_copy:
                        description: Names the copy that was edited, whose own later versions do not count against `version`
                        type: string
                        pattern: ^[a-z\d]{1,32}$
                      slug_from:
                        description: 'For a slug that nobody chose: a page there with another title and another date is not replaced'
                        type: string
                        enum:
                          - file_name
                          - index_folder
                      keep_down:
                        description: Leave the page alone if it has been taken down
                        type: boolean
                    required:
                      - slug
                      - title
                      - category
                      - publish_date
                    additionalProperties: false
                dry_run:
                  default: false
                  description: Answer as usual, but change nothing and mail nobody
                  type: boolean
                preview:
                  default: false
                  description: 'With `dry_run`: answer with a link that shows each page for a day'
                  type: boolean
              required:
                - articles
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        slug:
                          type: string
                        url:
                          type: string
                          description: The address of the page
                        outcome:
                          type: string
                          enum:
                            - created
                            - updated
                            - unchanged
                        changes:
                          type: array
                          items:
                            type: object
                            properties:
                              field:
                                type: string
                              from: {}
                              to: {}
                            required:
                              - field
                              - from
                              - to
                        version:
                          description: The page’s, afterwards. Null where there is only a draft.
                          type:
                            - integer
                            - 'null'
                        draft:
                          type: boolean
                          description: If so, `outcome` is the draft’s
                        stays_down:
                          type: boolean
                          description: Left alone, by `keep_down`
                        keeps_draft:
                          type: boolean
                          description: Whether the slug still has a draft, which was not what was published
                        notes:
                          type: array
                          items:
                            type: object
                            properties:
                              line:
                                description: Of the text
                                type: integer
                              message:
                                type: string
                            required:
                              - message
                          description: What will not appear as written
                        preview_url:
                          type:
                            - string
                            - 'null'
                        index:
                          type: integer
                          description: Its place in the request, from 0
                      required:
                        - slug
                        - url
                        - outcome
                        - changes
                        - version
                        - draft
                        - stays_down
                        - keeps_draft
                        - notes
                        - preview_url
                        - index
                required:
                  - status
                  - data
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/news/{slug}:
    delete:
      operationId: unpublishArticle
      tags:
        - 'Operator: content'
      summary: Take an article off the site
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                required:
                  - status
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/texts/read:
    post:
      operationId: readText
      tags:
        - 'Operator: content'
      summary: Render a text without storing it, and list the pictures and PDFs that it needs
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                format:
                  type: string
                  enum:
                    - markdown
                    - html
                text:
                  type: string
              required:
                - format
                - text
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  html:
                    type: string
                    description: Without its files
                  files:
                    type: array
                    items:
                      type: object
                      properties:
                        reference:
                          type: string
                          description: Its key in `files`
                        kind:
                          type: string
                          enum:
                            - picture
                            - attachment
                        line:
                          type: integer
                        on_site:
                          type: boolean
                          description: Whether it is an address on this site, which needs no file
                      required:
                        - reference
                        - kind
                        - line
                        - on_site
                  problems:
                    type: array
                    items:
                      type: object
                      properties:
                        line:
                          description: Of the text
                          type: integer
                        message:
                          type: string
                      required:
                        - message
                    description: What would stop it being published
                required:
                  - status
                  - html
                  - files
                  - problems
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/files/known:
    post:
      operationId: findKnownFiles
      tags:
        - 'Operator: content'
      summary: Which pictures and PDFs need no upload
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                files:
                  type: array
                  items:
                    type: object
                    properties:
                      id:
                        type: string
                        pattern: ^[0-9a-f]{32}$
                        description: The first half of its SHA-256
                      size:
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                    required:
                      - id
                      - size
                    additionalProperties: false
              required:
                - files
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  stored_as:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      type: string
                      pattern: ^[0-9a-f]{32}$
                    description: For each that needs no upload. A copy of a stored picture has another id.
                required:
                  - status
                  - stored_as
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/source:
    get:
      operationId: getEventSource
      tags:
        - 'Operator: content'
      summary: 'Its fields and its text as written: now, at an earlier version, or in its draft'
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: version
          in: query
          required: false
          schema:
            description: An earlier one
            type: number
        - name: draft
          in: query
          required: false
          schema:
            description: The draft, though there is a page
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  slug:
                    type: string
                  draft:
                    type: boolean
                  version:
                    description: What to publish it with. Null for a draft that started from no page.
                    type:
                      - integer
                      - 'null'
                  fields:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      type:
                        - string
                        - number
                        - boolean
                        - 'null'
                    description: As publishing takes them
                  source:
                    type: object
                    properties:
                      format:
                        type: string
                        enum:
                          - markdown
                          - html
                      text:
                        type: string
                      files:
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties:
                          type: object
                          properties:
                            id:
                              type: string
                              pattern: ^[0-9a-f]{32}$
                            width:
                              description: Of a picture, before it was stored
                              type: integer
                              minimum: 1
                              maximum: 1000000
                            height:
                              type: integer
                              minimum: 1
                              maximum: 1000000
                          required:
                            - id
                          additionalProperties: false
                        description: What each picture or PDF that the text names is stored as
                    required:
                      - format
                      - text
                      - files
                required:
                  - status
                  - slug
                  - draft
                  - version
                  - fields
                  - source
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/revisions:
    get:
      operationId: listEventRevisions
      tags:
        - 'Operator: content'
      summary: The versions of it that are kept
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        version:
                          type: integer
                        title:
                          type: string
                        created_at:
                          type: string
                          format: date-time
                      required:
                        - version
                        - title
                        - created_at
                    description: Newest first
                required:
                  - status
                  - data
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/draft:
    delete:
      operationId: discardEventDraft
      tags:
        - 'Operator: content'
      summary: Delete its draft
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                required:
                  - status
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/news/{slug}/source:
    get:
      operationId: getArticleSource
      tags:
        - 'Operator: content'
      summary: 'Its fields and its text as written: now, at an earlier version, or in its draft'
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: version
          in: query
          required: false
          schema:
            description: An earlier one
            type: number
        - name: draft
          in: query
          required: false
          schema:
            description: The draft, though there is a page
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  slug:
                    type: string
                  draft:
                    type: boolean
                  version:
                    description: What to publish it with. Null for a draft that started from no page.
                    type:
                      - integer
                      - 'null'
                  fields:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      type:
                        - string
                        - number
                        - boolean
                        - 'null'
                    description: As publishing takes them
                  source:
                    type: object
                    properties:
                      format:
                        type: string
                        enum:
                          - markdown
                          - html
                      text:
                        type: string
                      files:
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties:
                          type: object
                          properties:
                            id:
                              type: string
                              pattern: ^[0-9a-f]{32}$
                            width:
                              description: Of a picture, before it was stored
                              type: integer
                              minimum: 1
                              maximum: 1000000
                            height:
                              type: integer
                              minimum: 1
                              maximum: 1000000
                          required:
                            - id
                          additionalProperties: false
                        description: What each picture or PDF that the text names is stored as
                    required:
                      - format
                      - text
                      - files
                required:
                  - status
                  - slug
                  - draft
                  - version
                  - fields
                  - source
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/news/{slug}/revisions:
    get:
      operationId: listArticleRevisions
      tags:
        - 'Operator: content'
      summary: The versions of it that are kept
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        version:
                          type: integer
                        title:
                          type: string
                        created_at:
                          type: string
                          format: date-time
                      required:
                        - version
                        - title
                        - created_at
                    description: Newest first
                required:
                  - status
                  - data
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/news/{slug}/draft:
    delete:
      operationId: discardArticleDraft
      tags:
        - 'Operator: content'
      summary: Delete its draft
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                required:
                  - status
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/samples:
    delete:
      operationId: removeSamples
      tags:
        - 'Operator: content'
      summary: Remove the sample content
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  events:
                    type: integer
                  articles:
                    type: integer
                  kept:
                    type: array
                    items:
                      type: string
                    description: 'Sample events that people registered for: unpublished, not deleted'
                required:
                  - status
                  - events
                  - articles
                  - kept
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/registrations:
    get:
      operationId: listRegistrations
      tags:
        - 'Operator: data'
      summary: Registrations by event and order of arrival, 1000 to a page
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      parameters:
        - name: event
          in: query
          required: false
          schema:
            description: A slug. Leave it out for every event.
            type: string
        - name: status
          in: query
          required: false
          schema:
            description: 'Left out: every status but unverified'
            type: string
            enum:
              - pending
              - confirmed
              - waiting
              - expired
              - cancelled
              - unverified
              - all
        - name: since
          in: query
          required: false
          schema:
            description: Only those made at or after this time
            type: string
            format: date-time
        - name: after
          in: query
          required: false
          schema:
            description: The `next` of the page before
            type: string
            pattern: ^\d{1,9}-\d{1,15}$
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      $ref: '#/components/schemas/Registration'
                  next:
                    description: Pass it as `after`. null on the last page.
                    type:
                      - string
                      - 'null'
                  total:
                    description: On the first page only
                    type: integer
                required:
                  - status
                  - data
                  - next
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/release:
    post:
      operationId: releaseGuests
      tags:
        - 'Operator: data'
      summary: Count or end an event’s unconfirmed holds and places in line
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                domain:
                  description: Only addresses at this domain and its subdomains
                  type: string
                since:
                  description: Only those made at or after this time
                  type: string
                  format: date-time
                dry_run:
                  type: boolean
                  description: true counts them, and releases nothing
              required:
                - dry_run
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  released:
                    type: boolean
                  pending:
                    type: integer
                  waiting:
                    type: integer
                  unverified:
                    type: integer
                  domains:
                    type: array
                    items:
                      type: object
                      properties:
                        domain:
                          type: string
                        count:
                          type: integer
                      required:
                        - domain
                        - count
                    description: The ten commonest among them
                required:
                  - status
                  - released
                  - pending
                  - waiting
                  - unverified
                  - domains
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/leads:
    get:
      operationId: listLeads
      tags:
        - 'Operator: data'
      summary: Demo requests or partner applications, oldest first, 1000 to a page
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      parameters:
        - name: kind
          in: query
          required: true
          schema:
            type: string
            enum:
              - demo
              - partner
        - name: since
          in: query
          required: false
          schema:
            description: Only those made at or after this time
            type: string
            format: date-time
        - name: after
          in: query
          required: false
          schema:
            description: The `next` of the page before
            type: string
            pattern: ^\d{1,15}$
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      $ref: '#/components/schemas/Lead'
                  next:
                    description: Pass it as `after`. null on the last page.
                    type:
                      - string
                      - 'null'
                  total:
                    description: On the first page only
                    type: integer
                required:
                  - status
                  - data
                  - next
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/deliveries:
    get:
      operationId: listDeliveries
      tags:
        - 'Operator: data'
      summary: Mail and webhooks that failed or are being retried, newest first
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      parameters:
        - name: channel
          in: query
          required: false
          schema:
            type: string
            enum:
              - mail
              - webhook
        - name: limit
          in: query
          required: false
          schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 100000
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  total:
                    type: integer
                    description: Whatever the limit
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: integer
                        channel:
                          type: string
                          enum:
                            - mail
                            - webhook
                        kind:
                          type: string
                        state:
                          type: string
                          enum:
                            - failed
                            - retrying
                          description: A failed delivery waits for an operator
                        about:
                          type: string
                          description: The address of the registrant or lead
                        attempts:
                          type: integer
                        cause:
                          type: string
                        created_at:
                          type: string
                          format: date-time
                        next_attempt_at:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                      required:
                        - id
                        - channel
                        - kind
                        - state
                        - about
                        - attempts
                        - cause
                        - created_at
                        - next_attempt_at
                required:
                  - status
                  - total
                  - data
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/deliveries/retry:
    post:
      operationId: retryDeliveries
      tags:
        - 'Operator: data'
      summary: Have the worker try them again now
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  anyOf:
                    - type: string
                      const: all
                    - minItems: 1
                      type: array
                      items:
                        type: integer
                        minimum: 1
                channel:
                  type: string
                  enum:
                    - mail
                    - webhook
              required:
                - ids
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  retried:
                    type: integer
                required:
                  - status
                  - retried
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/erasures:
    post:
      operationId: erasePerson
      tags:
        - 'Operator: data'
      summary: Show or erase all that is held about an address
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  type: string
                dry_run:
                  type: boolean
                  description: true shows what is held, and erases nothing
              required:
                - email
                - dry_run
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  erased:
                    type: boolean
                  registrations:
                    type: array
                    items:
                      $ref: '#/components/schemas/Registration'
                  leads:
                    type: array
                    items:
                      $ref: '#/components/schemas/Lead'
                  deliveries:
                    type: integer
                    description: Mail and webhooks, sent or waiting
                  mail_files:
                    type: integer
                    description: In DATA_DIR/mail
                  mentions:
                    type: integer
                    description: Messages from other people that quote the address
                  seats_freed:
                    type: integer
                  seats_offered:
                    type: integer
                    description: To people on a waiting list
                  old_texts:
                    default: 0
                    description: Previews and earlier revisions of pages that hold the address
                    type: integer
                required:
                  - status
                  - erased
                  - registrations
                  - leads
                  - deliveries
                  - mail_files
                  - mentions
                  - seats_freed
                  - seats_offered
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/backup:
    get:
      operationId: downloadBackup
      tags:
        - 'Operator: data'
      summary: Everything, as of one instant
      description: A failure part of the way cuts the connection, and leaves a file that a restore refuses.
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      responses:
        '200':
          description: Done
          content:
            application/gzip: {}
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/restore:
    post:
      operationId: restoreBackup
      tags:
        - 'Operator: data'
      summary: Load a backup, whole or not at all
      description: A 409 means that data would be overwritten, or that links already mailed would stop working.
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      parameters:
        - name: replace
          in: query
          required: false
          schema:
            description: Replace the data that is here, which is saved first. Sample content needs no such leave.
            type: string
        - name: break_links
          in: query
          required: false
          schema:
            description: Restore even if links already mailed will stop working
            type: string
        - name: x-backup-app-secret
          in: header
          required: false
          description: In base64, the `APP_SECRET` of the site that made the backup.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/gzip: {}
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  created_at:
                    type: string
                    format: date-time
                    description: When the backup was made
                  rows:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      type: integer
                    description: By table
                  links:
                    type: string
                    enum:
                      - kept
                      - broken
                    description: Those in mail already sent
                  deliveries_waiting:
                    type: integer
                    description: Unsent when the backup was made; the worker sends them now
                  replaced:
                    description: The backup of what was here. null when there was only sample content.
                    anyOf:
                      - type: object
                        properties:
                          path:
                            type: string
                            description: GET it for the backup file
                          rows:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              type: integer
                            description: By table
                          kept_until:
                            type: string
                            format: date-time
                        required:
                          - path
                          - rows
                          - kept_until
                      - type: 'null'
                required:
                  - status
                  - created_at
                  - rows
                  - links
                  - deliveries_waiting
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/replaced/{id}:
    get:
      operationId: downloadReplaced
      tags:
        - 'Operator: data'
      summary: The backup of what a restore replaced
      description: The restore answers with this path. It is kept for 7 days.
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/gzip: {}
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
webhooks:
  lead.created:
    post:
      operationId: leadCreated
      tags:
        - Webhooks
      summary: A demo request or a partner application was stored
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: 'The same on every attempt: use it to drop repeats.'
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: '`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`.'
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: lead.created
                timestamp:
                  type: string
                  format: date-time
                  description: When it happened, not when it was sent
                data:
                  $ref: '#/components/schemas/Lead'
              required:
                - type
                - timestamp
                - data
      responses:
        '410':
          description: 'Failed: not tried again until an operator asks'
        2XX:
          description: Delivered
        default:
          description: Tried again later
  registration.confirmed:
    post:
      operationId: registrationConfirmed
      tags:
        - Webhooks
      summary: A registrant confirmed their seat
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: 'The same on every attempt: use it to drop repeats.'
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: '`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`.'
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: registration.confirmed
                timestamp:
                  type: string
                  format: date-time
                  description: When it happened, not when it was sent
                data:
                  type: object
                  properties:
                    id:
                      type: string
                    event_slug:
                      type: string
                    event_title:
                      type: string
                      description: As it is now
                    status:
                      type: string
                      const: confirmed
                    full_name:
                      type: string
                    email:
                      type: string
                    phone:
                      type:
                        - string
                        - 'null'
                    company:
                      type: string
                    job_title:
                      type: string
                    created_at:
                      type: string
                      format: date-time
                    confirmed_at:
                      anyOf:
                        - type: string
                          format: date-time
                        - type: 'null'
                    ended_at:
                      type: 'null'
                    end_reason:
                      type: 'null'
                    utm_source:
                      type:
                        - string
                        - 'null'
                    utm_medium:
                      type:
                        - string
                        - 'null'
                    utm_campaign:
                      type:
                        - string
                        - 'null'
                    utm_term:
                      type:
                        - string
                        - 'null'
                    utm_content:
                      type:
                        - string
                        - 'null'
                    referrer_host:
                      default: null
                      description: The site that the visit came from
                      type:
                        - string
                        - 'null'
                  required:
                    - id
                    - event_slug
                    - event_title
                    - status
                    - full_name
                    - email
                    - phone
                    - company
                    - job_title
                    - created_at
                    - confirmed_at
                    - ended_at
                    - end_reason
                    - utm_source
                    - utm_medium
                    - utm_campaign
                    - utm_term
                    - utm_content
              required:
                - type
                - timestamp
                - data
      responses:
        '410':
          description: 'Failed: not tried again until an operator asks'
        2XX:
          description: Delivered
        default:
          description: Tried again later
  registration.cancelled:
    post:
      operationId: registrationCancelled
      tags:
        - Webhooks
      summary: A registrant gave up their seat, or the event was called off
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: 'The same on every attempt: use it to drop repeats.'
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: '`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`.'
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: registration.cancelled
                timestamp:
                  type: string
                  format: date-time
                  description: When it happened, not when it was sent
                data:
                  type: object
                  properties:
                    id:
                      type: string
                    event_slug:
                      type: string
                    event_title:
                      type: string
                      description: As it is now
                    status:
                      type: string
                      const: cancelled
                    full_name:
                      type: string
                    email:
                      type: string
                    phone:
                      type:
                        - string
                        - 'null'
                    company:
                      type: string
                    job_title:
                      type: string
                    created_at:
                      type: string
                      format: date-time
                    confirmed_at:
                      anyOf:
                        - type: string
                          format: date-time
                        - type: 'null'
                    ended_at:
                      anyOf:
                        - type: string
                          format: date-time
                        - type: 'null'
                      description: When it expired or was cancelled
                    end_reason:
                      anyOf:
                        - type: string
                          enum:
                            - hold_lapsed
                            - no_such_mailbox
                            - by_registrant
                            - event_cancelled
                        - type: 'null'
                    utm_source:
                      type:
                        - string
                        - 'null'
                    utm_medium:
                      type:
                        - string
                        - 'null'
                    utm_campaign:
                      type:
                        - string
                        - 'null'
                    utm_term:
                      type:
                        - string
                        - 'null'
                    utm_content:
                      type:
                        - string
                        - 'null'
                    referrer_host:
                      default: null
                      description: The site that the visit came from
                      type:
                        - string
                        - 'null'
                  required:
                    - id
                    - event_slug
                    - event_title
                    - status
                    - full_name
                    - email
                    - phone
                    - company
                    - job_title
                    - created_at
                    - confirmed_at
                    - ended_at
                    - end_reason
                    - utm_source
                    - utm_medium
                    - utm_campaign
                    - utm_term
                    - utm_content
              required:
                - type
                - timestamp
                - data
      responses:
        '410':
          description: 'Failed: not tried again until an operator asks'
        2XX:
          description: Delivered
        default:
          description: Tried again later
components:
  securitySchemes:
    operatorToken:
      type: http
      scheme: bearer
      description: OPERATOR_TOKEN
  schemas:
    Event:
      type: object
      properties:
        id:
          type:
            - integer
            - string
        slug:
          type: string
        title:
          type: string
        image:
          type:
            - string
            - 'null'
        description:
          type: string
          description: HTML
        event_type:
          type: string
          enum:
            - online
            - offline
        event_date:
          type: string
          format: date-time
        event_location:
          type:
            - string
            - 'null'
        registration_deadline:
          type: string
          format: date-time
        max_participants:
          description: null means unlimited
          type:
            - integer
            - 'null'
        available_slots:
          description: null when unlimited
          type:
            - integer
            - 'null'
        end_date:
          anyOf:
            - type: string
              format: date-time
            - type: 'null'
        waitlist:
          type: boolean
          description: Whether a full event takes a waiting list
        cancelled:
          type: boolean
        self_service:
          type: boolean
          description: Whether core offers resending, cancelling and the calendar file
        image_width:
          description: In pixels, of the stored picture. Absent where it is not known.
          type: integer
        image_height:
          description: In pixels, of the stored picture. Absent where it is not known.
          type: integer
      required:
        - id
        - slug
        - title
        - image
        - description
        - event_type
        - event_date
        - event_location
        - registration_deadline
        - max_participants
        - available_slots
        - end_date
        - waitlist
        - cancelled
        - self_service
    Article:
      type: object
      properties:
        id:
          type:
            - integer
            - string
        slug:
          type: string
        title:
          type: string
        image:
          type:
            - string
            - 'null'
        content:
          type: string
          description: HTML
        category:
          type: string
        category_slug:
          type: string
        publish_date:
          type: string
          format: date-time
        image_width:
          description: In pixels, of the stored picture. Absent where it is not known.
          type: integer
        image_height:
          description: In pixels, of the stored picture. Absent where it is not known.
          type: integer
      required:
        - id
        - slug
        - title
        - image
        - content
        - category
        - category_slug
        - publish_date
    Category:
      type: object
      properties:
        title:
          type: string
        slug:
          type: string
      required:
        - title
        - slug
    Registration:
      type: object
      properties:
        id:
          type: string
        event_slug:
          type: string
        event_title:
          type: string
          description: As it is now
        status:
          type: string
          enum:
            - pending
            - confirmed
            - waiting
            - expired
            - cancelled
            - unverified
        full_name:
          type: string
        email:
          type: string
        phone:
          type:
            - string
            - 'null'
        company:
          type: string
        job_title:
          type: string
        created_at:
          type: string
          format: date-time
        confirmed_at:
          anyOf:
            - type: string
              format: date-time
            - type: 'null'
        ended_at:
          anyOf:
            - type: string
              format: date-time
            - type: 'null'
          description: When it expired or was cancelled
        end_reason:
          anyOf:
            - type: string
              enum:
                - hold_lapsed
                - no_such_mailbox
                - by_registrant
                - event_cancelled
            - type: 'null'
        utm_source:
          type:
            - string
            - 'null'
        utm_medium:
          type:
            - string
            - 'null'
        utm_campaign:
          type:
            - string
            - 'null'
        utm_term:
          type:
            - string
            - 'null'
        utm_content:
          type:
            - string
            - 'null'
        referrer_host:
          default: null
          description: The site that the visit came from
          type:
            - string
            - 'null'
      required:
        - id
        - event_slug
        - event_title
        - status
        - full_name
        - email
        - phone
        - company
        - job_title
        - created_at
        - confirmed_at
        - ended_at
        - end_reason
        - utm_source
        - utm_medium
        - utm_campaign
        - utm_term
        - utm_content
    Lead:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
            - demo
            - partner
        full_name:
          type: string
        email:
          type: string
        phone:
          type: string
        company:
          type: string
        job_title:
          type: string
        product:
          description: null for a partner application
          type:
            - string
            - 'null'
        message:
          type: string
        created_at:
          type: string
          format: date-time
        consent:
          type: boolean
          description: To marketing mail
        consented_at:
          anyOf:
            - type: string
              format: date-time
            - type: 'null'
        consent_wording:
          description: The words that they agreed to
          type:
            - string
            - 'null'
        utm_source:
          type:
            - string
            - 'null'
        utm_medium:
          type:
            - string
            - 'null'
        utm_campaign:
          type:
            - string
            - 'null'
        utm_term:
          type:
            - string
            - 'null'
        utm_content:
          type:
            - string
            - 'null'
        referrer_host:
          default: null
          description: The site that the visit came from
          type:
            - string
            - 'null'
      required:
        - id
        - kind
        - full_name
        - email
        - phone
        - company
        - job_title
        - product
        - message
        - created_at
        - consent
        - consented_at
        - consent_wording
        - utm_source
        - utm_medium
        - utm_campaign
        - utm_term
        - utm_content
    Failure:
      type: object
      properties:
        status:
          type: boolean
          const: false
        error:
          type: string
        code:
          type: string
          description: invalid, unauthorized, forbidden, not_found, method_not_allowed, duplicate, full, closed, cancelled, conflict, too_large, unsupported_type, rate_limited, internal, unavailable
        reason:
          description: 'The code again, or more exactly: confirmed, seat_held, unverified, waiting, event_full, hold_lapsed, hold_released, mailbox_unreachable, registration_cancelled, registration_replaced, registered_again, event_cancelled, event_unpublished, event_started, event_over, link_unknown, event_not_found, registration_closed, already_registered, already_waiting, not_registered, resent_recently, client_budget, mailbox_budget, client_rate, overloaded, cross_site, core_unavailable, article_not_found, delivery_not_found, date_has_passed, different_page, version_conflict, draft_not_found, revision_not_found, not_a_backup, database_not_empty, links_would_break. More may be added.'
          type: string
        fields:
          description: 'On a 400: field name to message'
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
        situation:
          description: What is true now of the link’s person and event
          type: object
          properties:
            reason:
              type: string
              enum:
                - confirmed
                - seat_held
                - unverified
                - waiting
                - event_full
                - hold_lapsed
                - hold_released
                - mailbox_unreachable
                - registration_cancelled
                - registration_replaced
                - registered_again
                - event_cancelled
                - event_unpublished
                - event_started
                - event_over
            message:
              type: string
            changed:
              type: boolean
              description: Whether this very call changed the registration
            next:
              type: string
              enum:
                - confirm
                - register
                - join_waitlist
                - get_mail_again
                - view_event
                - other_events
            can_cancel:
              type: boolean
            hold_ends_at:
              anyOf:
                - type: string
                  format: date-time
                - type: 'null'
            event:
              type: object
              properties:
                id:
                  type:
                    - integer
                    - string
                slug:
                  type: string
                title:
                  type: string
                event_type:
                  type: string
                  enum:
                    - online
                    - offline
                event_date:
                  type: string
                  format: date-time
                end_date:
                  anyOf:
                    - type: string
                      format: date-time
                    - type: 'null'
                event_location:
                  type:
                    - string
                    - 'null'
                state:
                  type: string
                  enum:
                    - open
                    - waitlist
                    - full
                    - closed
                    - started
                    - over
                    - cancelled
                    - unpublished
                join_url:
                  description: Only for a confirmed guest
                  type:
                    - string
                    - 'null'
              required:
                - id
                - slug
                - title
                - event_type
                - event_date
                - end_date
                - event_location
                - state
                - join_url
          required:
            - reason
            - message
            - changed
            - next
            - can_cancel
            - hold_ends_at
            - event
      required:
        - status
        - error
        - code
