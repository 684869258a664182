// JDK 17 to latest
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** Reads 100 rows with a query each or with one. The database is in this process, so no round trip is paid: a lower bound. */
final class QueryInLoop extends Case {
    private static final int ROWS = 100;
    private final Connection database = DriverManager.getConnection("jdbc:h2:mem:;OPTIMIZE_REUSE_RESULTS=0");
    private final PreparedStatement range;

    QueryInLoop() throws SQLException {
        try (Statement statement = database.createStatement()) {
            statement.execute("create table prices(id int primary key, price int) as select x, x from system_range(1, 1000)");
        }
        range = database.prepareStatement("select price from prices where id between ? and ?");
    }

    long pattern(int turn) throws Exception {
        long sum = 0;
        for (int id = 1; id <= ROWS; id++) {
            sum += total(id, id);
        }
        return sum;
    }

    long fix(int turn) throws Exception {
        return total(1, ROWS);
    }

    private long total(int first, int last) throws SQLException {
        range.setInt(1, first);
        range.setInt(2, last);
        long sum = 0;
        try (ResultSet rows = range.executeQuery()) {
            while (rows.next()) {
                sum += rows.getInt(1);
            }
        }
        return sum;
    }
}
