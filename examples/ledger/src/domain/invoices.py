from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Protocol


class Overpayment(ValueError):
    pass


@dataclass(frozen=True)
class Invoice:
    number: str
    total: Decimal
    paid: Decimal = Decimal(0)

    @property
    def owed(self) -> Decimal:
        return self.total - self.paid

    def pay(self, amount: Decimal) -> "Invoice":
        if amount > self.owed:
            raise Overpayment(f"{amount} is more than the {self.owed} owed on {self.number}")
        return replace(self, paid=self.paid + amount)


class Invoices(Protocol):
    def get(self, number: str) -> Invoice: ...

    def save(self, invoice: Invoice) -> None: ...
