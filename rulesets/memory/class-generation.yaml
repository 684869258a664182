id: class-generation
title: The code defines classes while metaspace grows
on: call
tags: [memory]
when: |
  call.name in ["defineClass", "defineHiddenClass", "<init>", "newInstance", "newTemplates", "newTransformer",
      "parse", "parseClass", "evaluate", "eval", "toClass", "load"]
    && "metaspace-threshold" in scan.found
    && (call.name.startsWith("define")
      || call.title in ["new URLClassLoader", "URLClassLoader.newInstance", "GroovyShell.parse", "GroovyShell.evaluate",
        "GroovyClassLoader.parseClass", "ScriptEngine.eval", "CtClass.toClass", "DynamicType$Unloaded.load", "JAXBContext.newInstance"]
      || call.owner == "javax.xml.transform.TransformerFactory" && call.name in ["newTemplates", "newTransformer"] && call.args.size() == 1)
    && call.result.kind != "this" && !site.cold && !(method.name in ["findClass", "loadClass"])
severity: 'site.repeats || !call.result.stored ? "warning" : "note"'
confidence: possible
score: site.heat
message: "{{ call.title }} can define new classes on every call"
evidence:
  - the log shows collections for metaspace, so this is a possible cause; -Xlog:class+load would confirm it
  - "{{ site.repetition }}"
fix: keep the class, script or loader, and reuse it
possible_cause_of: [metaspace-threshold]
why: |
  A class stays in metaspace until its whole loader is collected. The smallest one, in a loader of its
  own, cost 22 µs and 1.1 KB (JDK 25, benchmark `class-generation`). It is reported only when a log
  shows collections for metaspace.
ignore_when: Those collections stop after start-up.
tests:
  - {scan: [testdata/logged.jar, ../gc/testdata/parallel-plugins.log.gz], sources: testdata/logged}
  - {scan: [testdata/logged.jar, ../gc/testdata/g1-healthy.log.gz], findings: 0}
