# In this folder: lehre probe --start "node server.mjs" --setup SHOP_ADMIN_PASSWORD=admin-pass
version: 1

actors:
  - name: customer
    setup:
      - method: POST
        path: /auth/signup
        json: &account { email: "{{fresh.email}}", password: "{{fresh.id}}" }
      - { method: POST, path: /auth/login, json: *account, capture: { token: $.token } }
    auth: &bearer { header: Authorization, value: "Bearer {{actor.token}}" }
  - name: admin
    setup:
      - method: POST
        path: /auth/login
        json: { email: admin@example.com, password: "{{env.SHOP_ADMIN_PASSWORD}}" }
        capture: { token: $.token }
    auth: *bearer

actions:
  - name: create_product
    actor: admin
    weight: 0.5
    params:
      price: { int: [1, 500], edges: [1, 100, 500] }
      stock: { int: [0, 5], edges: [0, 1] }
    request:
      method: POST
      path: /products
      json: { name: "{{fresh.id}}", price: "{{p.price}}", stock: "{{p.stock}}" }
    capture: { product_id: $.id }
  - name: buy
    actor: customer
    requires: [product_id]
    params:
      quantity: { int: [1, 3], edges: [1] }
    request:
      method: POST
      path: /orders
      json: { product_id: "{{ref.product_id}}", quantity: "{{p.quantity}}" }
    capture: { order_id: $.id }
  - name: refund
    actor: customer
    requires: [order_id]
    params:
      amount: { int: [1, 500], edges: [1, 50, 60, 100] }
    request:
      method: POST
      path: /orders/{{ref.order_id}}/refunds
      json: { amount: "{{p.amount}}" }
  - name: cancel
    actor: customer
    weight: 0.5
    requires: [order_id]
    request: { method: POST, path: "/orders/{{ref.order_id}}/cancel" }
  - name: ship
    actor: customer
    weight: 0.5
    requires: [order_id]
    request: { method: POST, path: "/orders/{{ref.order_id}}/ship" }
  - name: admin_export
    actor: customer
    weight: 0.3
    request: { method: GET, path: /admin/export }

state:
  - name: product
    each: product_id
    request: { method: GET, path: "/products/{{product_id}}" }
    fields: { stock: $.stock }
  - name: order
    each: order_id
    request: { method: GET, path: "/orders/{{order_id}}", actor: admin }
    fields: { paid: $.paid, refunded: $.refunded_total, status: $.status, shipped: $.shipped }

rules:
  - id: refunds_within_payment
    text: Nobody gets back more than they paid.
    kind: state
    scope: order
    check: order.refunded <= order.paid
    status: approved
  - id: nothing_oversold
    text: The shop sells only what it has.
    kind: state
    scope: product
    check: product.stock >= 0
    status: approved
  - id: cancelled_stays_here
    text: What is cancelled does not leave the warehouse.
    kind: state
    scope: order
    check: order.status != "cancelled" or not order.shipped
    status: approved
  - id: export_is_private
    text: Customers cannot read the export.
    kind: response
    when: { action: admin_export, actor: customer }
    check: response.status in (401, 403)
    status: approved
