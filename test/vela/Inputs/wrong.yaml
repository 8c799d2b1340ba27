extends: ethos-u
stages:
  - name: wrong
    rules: [wrong.pdll]
