name: pages
on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python -m pip install .
      - name: Download Adafruit's CircuitPython for each Pico
        env:
          VERSION: 10.2.1
        run: |
          for board in raspberry_pi_pico{,_w,2,2_w}; do
            curl --fail --location --retry 3 --create-dirs --output "stock/$board.uf2" \
              "https://downloads.circuitpython.org/bin/$board/en_US/adafruit-circuitpython-$board-en_US-$VERSION.uf2"
          done
      - run: mastermind web --out dist/site --circuitpython stock/*.uf2
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
