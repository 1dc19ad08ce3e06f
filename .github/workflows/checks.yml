name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  nox:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        session: [lint, typing, docs, tests, compiled, lowest-3.11, proofs, peers, release-3.11]
        python: ["3.11"]
        include:
          - { session: pythons-3.12, python: "3.12" }
          - { session: pythons-3.13, python: "3.13" }
          - { session: pythons-3.14, python: "3.14" }
          - { session: pythons-3.15, python: "3.15" }
          - { session: lowest-3.14, python: "3.14" }
          - { session: release-3.15, python: "3.15" }
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # The release check cannot install from a shallow repository.
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: pip install nox uv
      - run: nox -s ${{ matrix.session }}

  mutation:
    if: github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install nox uv
      - run: nox -s mutation
