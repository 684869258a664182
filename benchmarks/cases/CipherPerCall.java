import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;

/** Encrypts one block with a new Cipher or a kept one; both are initialised each time. */
final class CipherPerCall extends Case {
    private final SecretKeySpec key = new SecretKeySpec(new byte[16], "AES");
    private final byte[] block = new byte[16];
    private final Cipher cipher = Cipher.getInstance("AES/ECB/NoPadding");

    CipherPerCall() throws Exception {}

    long pattern(int turn) throws Exception {
        return encrypt(Cipher.getInstance("AES/ECB/NoPadding"));
    }

    long fix(int turn) throws Exception {
        return encrypt(cipher);
    }

    private long encrypt(Cipher with) throws Exception {
        with.init(Cipher.ENCRYPT_MODE, key);
        return keep(with.doFinal(block));
    }
}
