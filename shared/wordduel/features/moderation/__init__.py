"""What players report to the operator, and what operators have done."""
