version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, exhaustive, gocritic, misspell, nilerr, nolintlint, revive, unconvert, unparam, wastedassign]
  settings:
    depguard:
      rules:
        # If one of these needs more, so does every other user interface.
        public-api-only:
          files: ["**/cmd/snakes/internal/tui/*.go", "**/examples/**", "**/web/internal/**", "!**/*_test.go", "**/web/wasm/*.go", "**/web/main.go", "!**/cmd/snakes/internal/tui/*_test.go"]
          deny:
            - pkg: github.com/snakes/snakes/internal
              desc: a user interface imports only what an outside module could
            - pkg: github.com/snakes/snakes/cmd/snakes/internal/cli
              desc: a user interface imports only what an outside module could
    exhaustive:
      default-signifies-exhaustive: true
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: error-strings
        - name: unused-parameter
        - name: var-naming
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
