"""The OpenAPI document, generated from the route declarations and the games' own types."""
