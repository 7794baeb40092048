"""The rules of classes and homework, with no store and no clock."""
