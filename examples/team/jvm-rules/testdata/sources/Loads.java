import com.acme.orders.OrderStore;
import java.util.List;

class Loads {
    void oneByOne(OrderStore store, List<Long> ids) {
        for (long id : ids) {
            store.load(id); // want acme-load-in-loop
        }
    }

    void once(OrderStore store, long id) {
        store.load(id);
    }

    void inBatches(OrderStore store, List<List<Long>> batches) {
        for (List<Long> ids : batches) {
            store.loadAll(ids);
        }
    }
}
