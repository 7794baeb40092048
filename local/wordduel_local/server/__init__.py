"""The whole game on one machine: stand-ins for API Gateway, DynamoDB and Step Functions."""
