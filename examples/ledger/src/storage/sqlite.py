import sqlite3
from decimal import Decimal

from domain.invoices import Invoice


class SqliteInvoices:
    def __init__(self, path: str) -> None:
        self._db = sqlite3.connect(path)
        self._db.execute("create table if not exists invoices (number text primary key, total text, paid text)")

    def get(self, number: str) -> Invoice:
        row = self._db.execute("select total, paid from invoices where number = ?", (number,)).fetchone()
        if row is None:
            raise KeyError(number)
        return Invoice(number, *map(Decimal, row))

    def save(self, invoice: Invoice) -> None:
        with self._db:
            row = (invoice.number, str(invoice.total), str(invoice.paid))
            self._db.execute("insert or replace into invoices values (?, ?, ?)", row)
