package dev.ponder.program;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.zip.CRC32;

/** Loads a program from its bytes, which docs/program.md describes. */
public final class ProgramReader {
    public static final int MAX_BYTES = 128 << 20;
    /** The bytes 0x89, P, N and D. No text in any Unicode encoding starts with them. */
    public static final int MAGIC = 0x444E5089;

    public static final int VERSION = 1;
    /** The magic, the version, the length of the whole, and the checksum of what follows. */
    public static final int HEADER_BYTES = 16;

    private ProgramReader() {}

    public static boolean isProgram(byte[] bytes) {
        return bytes.length >= 4 && littleEndian(bytes).getInt() == MAGIC;
    }

    /** Returns the program, or throws a {@link ProgramException}. */
    public static Program read(byte[] bytes) {
        require(isProgram(bytes), "it is not a Ponder program");
        require(bytes.length <= MAX_BYTES, "the program is too large: the limit is " + (MAX_BYTES >> 20) + " MB");
        require(bytes.length >= HEADER_BYTES, "the program is cut short, within its header");
        ByteBuffer buffer = littleEndian(bytes);
        FieldReader in = new FieldReader(buffer, "the program");
        in.integer();
        int version = in.integer();
        require(
                version <= VERSION,
                "the program's version " + version + " is newer than this Ponder reads (" + VERSION
                        + "); update Ponder, or compile the design with this one");
        in.require(version >= 1, "there is no version " + version);
        int length = in.integer();
        require(
                bytes.length >= length,
                "the program is cut short: it has " + bytes.length + " of " + length + " bytes");
        in.require(bytes.length == length, "it is longer than its header says");
        require(in.integer() == checksum(bytes), "the program is corrupt: its checksum does not match");
        CompiledDesign design = new TableReader(in).design();
        int[] colors = new int[design.tasks().length];
        for (int i = 0; i < colors.length; i++) {
            colors[i] = in.below(1 << 24);
        }
        List<String> warnings = in.list(in::text);
        String designText = in.text();
        in.requireEnd();
        return new Program(design, colors, warnings, designText.isEmpty() ? null : designText);
    }

    /** Returns the CRC-32 of all that follows the header. */
    public static int checksum(byte[] bytes) {
        return checksum(bytes, bytes.length);
    }

    public static int checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, HEADER_BYTES, length - HEADER_BYTES);
        return (int) crc.getValue();
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static void require(boolean sound, String reason) {
        if (!sound) {
            throw new ProgramException(reason);
        }
    }
}
