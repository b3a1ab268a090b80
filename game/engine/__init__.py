"""The rules of 2048Z, free of Django. templates/game/engine.js is its port: change both."""
