// JDK 8 to 8
import javax.xml.bind.JAXBContext;
import javax.xml.bind.annotation.XmlRootElement;

/** Makes a marshaller from a new context or a shared one. Later JDKs hold no JAXB. */
final class JaxbContextPerCall extends Case {
    @XmlRootElement
    public static final class Order {
        public int id;
        public String symbol;
    }

    private final JAXBContext context = JAXBContext.newInstance(Order.class);

    JaxbContextPerCall() throws Exception {}

    long pattern(int turn) throws Exception {
        return keep(JAXBContext.newInstance(Order.class).createMarshaller());
    }

    long fix(int turn) throws Exception {
        return keep(context.createMarshaller());
    }
}
