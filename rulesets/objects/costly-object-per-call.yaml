id: costly-object-per-call
title: A costly, reusable object is built for one use
on: call
tags: [objects, allocation]
let:
  xml_factory: call.owner.endsWith("Factory")
  # Beside opening a file or a connection, the cost is small, and such code seldom runs often.
  handles_file: |
    method.calls.exists(c, c.name.startsWith("getResource") || c.owner.matches(r"^java\.(io\.File|nio\.file\.|net\.(Http|URL))")
      || c.descriptor.matches("Ljava/(io/File|nio/file/Path|net/URL);"))
  # It only converts or searches the document that it is given, for any caller.
  utility: |
    method.is_public && method.size <= 100 && !method.descriptor.endsWith(")V")
      && (method.is_entry || method.is_static && class.simple_name.matches("Util|Helper"))
      && method.descriptor.matches(r"^\((Ljava/lang/String;|\[B|Ljava/io/(InputStream|Reader);|Lorg/w3c/dom/)")
when: |
  call.name in ["<init>", "newInstance", "newFactory"]
    && (call.name == "<init>" ? call.owner.endsWith(".ObjectMapper") && call.owner.contains("jackson") : call.owner in [
      "javax.xml.bind.JAXBContext", "jakarta.xml.bind.JAXBContext",
      "javax.xml.parsers.DocumentBuilderFactory", "javax.xml.parsers.SAXParserFactory",
      "javax.xml.transform.TransformerFactory", "javax.xml.xpath.XPathFactory",
      "javax.xml.stream.XMLInputFactory", "javax.xml.stream.XMLOutputFactory"])
    && call.result.kind != "this" && !site.cold
    && !call.result.stored && !call.result.returned
    && !call.result.calls.exists(c, c.name.matches("^(new|create|reader|writer)") && c.result.stored)
severity: |
  method.purpose == "" && (has(site.driver) && !handles_file || (xml_factory ? site.always && !handles_file && (site.in_loop && site.extent == "argument" || utility)
    : site.in_loop || (site.always || site.usual && site.conditions.all(c, c.kind == "parameter" || has(c.call) && c.call.name.matches("Empty|Blank"))) && !handles_file
      && (!method.is_private || method.reached_from_loop || method.callers.size() > 1)
      && !method.name.matches("^(<init>|run$|start|load|save|create|build|register)|Metadata") && !class.name.endsWith("Loader"))) ? "warning" : "note"
score: site.heat
message: "{{ call.title }} starts from nothing on every call"
evidence:
  - "{{ site.repetition }}"
  - '{{ has(site.driver) ? "it runs for each item or request of " + site.driver.title : "" }}'
fix: 'build it once, and keep it in {{ xml_factory ? "a ThreadLocal, since it is not thread-safe" : "a static final field" }}'
why: |
  These objects search the class path or study classes by reflection, and keep what they learn.
  A new ObjectMapper took 36 times as long as a kept one to write a small object, with 29 KB of garbage
  (JDK 25, benchmark `object-mapper-per-call`). A new JAXBContext cost 390 µs (JDK 8,
  `jaxb-context-per-call`). A new XML factory searches every jar, and cost 2.5 µs with five
  entries on the class path (JDK 25, `xml-factory-per-call`).

  Each is a warning if it runs for each item or request, or in a utility that converts its argument. A mapper or a JAXB context is one elsewhere too,
  unless it is for a rare case or one private step, the method opens a file or a URL, or its name tells of loading, set-up, a user interface or
  diagnostics.
ignore_when: The method runs only at start-up, or each use needs other settings.
tests:
  - {scan: [testdata/cases.jar], sources: testdata/cases}
