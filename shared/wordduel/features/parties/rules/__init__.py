"""A party, a command and a time go in; a party or a refusal comes out."""
