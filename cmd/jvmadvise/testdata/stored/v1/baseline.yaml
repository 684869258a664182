# Findings that jvmadvise accepts. Delete a line to have one reported again.
version: 1
findings:
  - {rule: "acme-pause", where: "run", site: "f954df6985a6d09a", text: ""}
  - {rule: "acme-trim", where: "shop.Cart$1.get", site: "889a90a530424d55", text: "2cc73d"}
  - {rule: "acme-trim", where: "shop.Cart.annotatedForAnother", site: "fe28fbceb744e99f", text: "2cc73d"}
  - {rule: "acme-trim", where: "shop.Cart.doubled", site: "ff02b10edb5b1890", text: "2cc73d"}
  - {rule: "acme-trim", where: "shop.Cart.lambda$lambda$0", site: "c76b9341f7caa47b", text: "588c6b"}
  - {rule: "acme-trim", where: "shop.Cart.plain", site: "3ca5be2ec054e5b1", text: "2cc73d"}
  - {rule: "acme-trim", where: "shop.Cart.removed", site: "72d9c895dfc80d4d", text: "2cc73d"}
