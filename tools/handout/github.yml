# Runs the public checks on every push. Grading runs the same checks, but on different cases.
name: check
on: [push]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - run: sh tools/set-up build
      - run: make -j2 OPENGL=0
      - run: ./hooke check @SHEET@
