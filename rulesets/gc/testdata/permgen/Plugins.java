import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;

/** Defines COUNT classes, and keeps the last KEPT of them. Unlike Shop, it runs on JDK 7. */
public final class Plugins implements InvocationHandler {
    private static volatile Object result;

    public static void main(String[] args) {
        int count = Integer.parseInt(args[0]);
        Object[] kept = new Object[Integer.parseInt(args[1])];
        for (int i = 0; i < count; i++) {
            ClassLoader loader = new URLClassLoader(new URL[0]);
            kept[i % kept.length] = Proxy.newProxyInstance(loader, new Class<?>[] {java.util.List.class}, new Plugins());
            result = new byte[16 * 1024];
        }
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] args) {
        return null;
    }
}
