import javax.xml.parsers.DocumentBuilderFactory;

/** Makes an XML parser from a new factory or a kept one. */
final class XmlFactoryPerCall extends Case {
    private final DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();

    long pattern(int turn) throws Exception {
        return keep(DocumentBuilderFactory.newInstance().newDocumentBuilder());
    }

    long fix(int turn) throws Exception {
        return keep(factory.newDocumentBuilder());
    }
}
