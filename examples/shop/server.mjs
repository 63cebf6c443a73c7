// A small shop with four planted bugs. SHOP_FIXED=1 takes them out. It listens on PORT, and keeps everything in memory.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

const { PORT = 8000, SHOP_ADMIN_PASSWORD = "admin-pass" } = process.env;
const isFixed = process.env.SHOP_FIXED === "1";

const users = new Map([["admin@example.com", { id: 0, password: SHOP_ADMIN_PASSWORD, isAdmin: true }]]);
const sessions = new Map();
const products = [];
const orders = [];

function insist(condition, status, error) {
  if (!condition) throw { status, error };
}

const isCount = (value, least) => Number.isSafeInteger(value) && value >= least;

function add(table, row) {
  row.id = table.push(row);
  return row;
}

function found(table, id) {
  insist(table[id - 1], 404, "no such id");
  return table[id - 1];
}

function orderOf(user, id) {
  const order = found(orders, id);
  insist(user.isAdmin || order.customer === user.id, 403, "not your order");
  return order;
}

const OPEN = {
  "GET /health": () => ({ ok: true }),
  "GET /products/:id": ({ id }) => found(products, id),
  "POST /auth/signup"({ body: { email, password } }) {
    insist(typeof email === "string" && typeof password === "string", 400, "email and password are needed");
    insist(!users.has(email), 409, "that email is taken");
    users.set(email, { id: users.size, password });
    return { id: users.get(email).id };
  },
  "POST /auth/login"({ body: { email, password } }) {
    insist(users.has(email) && users.get(email).password === password, 401, "wrong email or password");
    const token = randomUUID();
    sessions.set(token, users.get(email));
    return { token };
  },
};

const SIGNED_IN = {
  "POST /products"({ user, body: { name, price, stock } }) {
    insist(user.isAdmin, 403, "for the admin only");
    insist(isCount(price, 0) && isCount(stock, 0), 400, "price and stock must be counts");
    return add(products, { name, price, stock });
  },
  async "POST /orders"({ user, body: { product_id, quantity = 1 } }) {
    insist(!user.isAdmin, 403, "for customers only");
    insist(isCount(quantity, 1), 400, "the quantity must be a count");
    const product = found(products, product_id);
    insist(product.stock >= quantity, 409, "not enough in stock");
    // Bug: another order can take the stock during this wait for the payment.
    if (!isFixed) await sleep(10);
    product.stock -= quantity;
    return add(orders, {
      customer: user.id,
      paid: product.price * quantity,
      refunded_total: 0,
      status: "paid",
      shipped: false,
    });
  },
  "GET /orders/:id": ({ user, id }) => orderOf(user, id),
  "POST /orders/:id/refunds"({ user, id, body: { amount } }) {
    const order = orderOf(user, id);
    // Bug: earlier refunds are forgotten.
    const refundable = order.paid - (isFixed ? order.refunded_total : 0);
    insist(isCount(amount, 1) && amount <= refundable, 400, "that much cannot be refunded");
    order.refunded_total += amount;
    return order;
  },
  "POST /orders/:id/cancel"({ user, id }) {
    const order = orderOf(user, id);
    insist(!order.shipped, 409, "it has been shipped");
    return Object.assign(order, { status: "cancelled" });
  },
  "POST /orders/:id/ship"({ user, id }) {
    const order = orderOf(user, id);
    // Bug: a cancelled order is shipped too.
    if (isFixed) insist(order.status !== "cancelled", 409, "it has been cancelled");
    return Object.assign(order, { shipped: true });
  },
  "GET /admin/export"({ user }) {
    // Bug: any customer may export.
    if (isFixed) insist(user.isAdmin, 403, "for the admin only");
    return { orders: orders.slice(-100) };
  },
};

function bodyOf(text) {
  try {
    return JSON.parse(text || "{}") ?? {};
  } catch {
    return insist(false, 400, "the body is not JSON");
  }
}

async function answer({ method, url, headers }, text) {
  const route = `${method} ${url.replace(/\d+/, ":id")}`;
  const user = sessions.get(headers.authorization?.replace("Bearer ", ""));
  insist(OPEN[route] ?? SIGNED_IN[route], 404, "no such route");
  insist(OPEN[route] ?? user, 401, "sign in first");
  return (OPEN[route] ?? SIGNED_IN[route])({ user, id: /\d+/.exec(url)?.[0], body: bodyOf(text) });
}

createServer((request, response) => {
  const reply = (status, json) => {
    response.statusCode = status;
    response.setHeader("content-type", "application/json").end(JSON.stringify(json));
  };
  let text = "";
  request.on("data", (chunk) => {
    text += chunk;
  });
  request.on("end", () =>
    answer(request, text).then(
      (json) => reply(200, json),
      ({ status = 500, error = "internal error" }) => reply(status, { error }),
    ),
  );
}).listen(PORT, "127.0.0.1");
