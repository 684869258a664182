import com.fasterxml.jackson.databind.ObjectMapper;
import java.lang.reflect.Method;
import java.text.DecimalFormat;
import java.text.SimpleDateFormat;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Date;
import java.util.List;
import java.util.Map;
import javax.crypto.Cipher;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;

class PerCall {
    static final ObjectMapper SHARED = new ObjectMapper();
    static final ThreadLocal<SimpleDateFormat> DAY = ThreadLocal.withInitial(() -> new SimpleDateFormat("yyyy"));
    final ObjectMapper own = new ObjectMapper().findAndRegisterModules();
    DocumentBuilder builder;

    String json(Object value) {
        return new ObjectMapper().writeValueAsString(value); // want costly-object-per-call, as a warning
    }

    ObjectMapper factory() {
        return new ObjectMapper();
    }

    void prepare() throws Exception {
        builder = DocumentBuilderFactory.newInstance().newDocumentBuilder();
    }

    void each(List<String> texts, List<Object> out, Map<String, Method> methods) throws Exception {
        for (String text : texts) {
            out.add(DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(text)); // want costly-object-per-call, as a warning
            out.add(Cipher.getInstance("AES").getBlockSize()); // want cipher-per-call
            out.add(Cipher.getInstance(text).getBlockSize());
            out.add(new SimpleDateFormat("yyyy").format(new Date())); // want formatter-per-call
            out.add(new DecimalFormat("0.00").format(1.5)); // want formatter-per-call
            out.add(LocalDate.parse(text, DateTimeFormatter.ofPattern("yyyyMMdd"))); // want formatter-per-call
            out.add(new SimpleDateFormat(text).format(new Date()));
            out.add(String.class.getMethod("length").invoke(text)); // want method-lookup-per-call
            out.add(String.class.getMethod(text).invoke(text));
            methods.put(text, text.getClass().getMethod("length"));
        }
    }

    int numbers(List<String> texts) {
        int sum = 0;
        for (String text : texts) {
            try {
                sum += Integer.parseInt(text); // want exception-as-control-flow
            } catch (NumberFormatException notANumber) {
                sum--;
            }
            try {
                sum += Integer.parseInt(text);
            } catch (NumberFormatException e) {
                System.err.println(e);
            }
            try {
                sum += Integer.parseInt(text);
            } catch (NumberFormatException e) {
                throw e;
            }
        }
        return sum;
    }

    String initialise(Object settings) {
        return new ObjectMapper().writeValueAsString(settings); // want costly-object-per-call
    }

    String copy(java.io.File file) {
        return new ObjectMapper().writeValueAsString(file.getName()); // want costly-object-per-call
    }

    public String toString() {
        return new ObjectMapper().writeValueAsString(this); // want costly-object-per-call
    }

    String relocated(Object value) {
        return new shaded.jackson.ObjectMapper().writeValueAsString(value); // want costly-object-per-call, as a warning
    }

    public Object document(java.io.InputStream in) throws Exception {
        return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(in); // want costly-object-per-call, as a warning
    }

    public Object document(java.io.File file) throws Exception {
        return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file); // want costly-object-per-call
    }

    void announce(java.util.logging.Logger log, Object value) {
        log.fine(() -> new ObjectMapper().writeValueAsString(value)); // want costly-object-per-call
    }

    String special(Object value) {
        if (value instanceof Date) return new ObjectMapper().writeValueAsString(value); // want costly-object-per-call
        return value.toString();
    }
}
