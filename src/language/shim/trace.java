// RefereeTracer CLASSES: changes the class files there so that they write a trace, whose layout
// run/trace.h gives. It adds no branch, so their stack maps still hold.
import java.io.*;
import java.nio.*;
import java.nio.channels.FileChannel;
import java.nio.file.*;
import jdk.internal.org.objectweb.asm.*;

public class RefereeTracer extends MethodVisitor implements Opcodes {
    static int places;

    RefereeTracer(MethodVisitor next) {
        super(ASM8, next);
    }

    void call(String name, String type) {
        super.visitIntInsn(SIPUSH, ++places % RefereeProbe.EDGES);
        super.visitMethodInsn(INVOKESTATIC, "RefereeProbe", name, type, false);
    }

    public void visitCode() {
        super.visitCode();
        call("edge", "(I)V");
    }

    public void visitJumpInsn(int code, Label label) {
        if (code >= IFEQ && code <= IF_ICMPLE) {
            super.visitInsn(code <= IFLE ? DUP : DUP2);
            if (code <= IFLE)
                super.visitInsn(ICONST_0);
            call("compare", "(III)V");
        }
        call("edge", "(I)V");
        super.visitJumpInsn(code, label);
        if (code != GOTO)
            call("edge", "(I)V");
    }

    public void visitInsn(int code) {
        if (code == LCMP)
            call("order", "(JJI)I");
        else if (code == IREM || code == LREM)
            call("remainder", code == IREM ? "(III)I" : "(JJI)J");
        else
            super.visitInsn(code);
    }

    static void rewrite(File file) throws IOException {
        if (file.isDirectory())
            for (File inner : file.listFiles())
                rewrite(inner);
        if (!file.isFile() || !file.getName().endsWith(".class"))
            return;
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(Files.readAllBytes(file.toPath())).accept(new ClassVisitor(ASM8, writer) {
            public MethodVisitor visitMethod(int access, String name, String type, String signature,
                                             String[] thrown) {
                places = (name + type + file.getName()).hashCode() & 0xffffff;
                return new RefereeTracer(super.visitMethod(access, name, type, signature, thrown));
            }
        }, 0);
        // It may be a link into the cache.
        Files.delete(file.toPath());
        Files.write(file.toPath(), writer.toByteArray());
    }

    public static void main(String[] words) throws IOException {
        rewrite(new File(words[0]));
        Files.copy(RefereeTracer.class.getResourceAsStream("RefereeProbe.class"),
                   Paths.get(words[0], "RefereeProbe.class"));
    }
}

class RefereeProbe {
    static final int EDGES = 4096, SITES = 512, HEAD = 16, SITE_SIZE = 32;
    static final int STEPS = 8, RIGHT = 8, GAP = 16, RELATIONS = 24;
    static final ByteBuffer trace = open();
    static long stepsLeft = trace.getLong(0);

    static ByteBuffer open() {
        try (RandomAccessFile file = new RandomAccessFile(System.getenv("REFEREE_TRACE"), "rw")) {
            return file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, file.length())
                .order(ByteOrder.nativeOrder());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static void edge(int place) {
        int at = HEAD + SITES * SITE_SIZE + 4 * place;
        trace.putInt(at, trace.getInt(at) + 1);
        if (--stepsLeft >= 0)
            return;
        trace.putLong(STEPS, trace.getLong(0) + 1);
        System.exit(0);
    }

    static int order(long left, long right, int place) {
        int site = HEAD + place % SITES * SITE_SIZE, order = Long.compare(left, right);
        long gap = order < 0 ? right - left : left - right;
        trace.putLong(site + RELATIONS, trace.getLong(site + RELATIONS) | 1 << order + 1);
        if (Long.compareUnsigned(gap - 1, trace.getLong(site + GAP) - 1) < 0)
            trace.putLong(site, left).putLong(site + RIGHT, right).putLong(site + GAP, gap);
        return order;
    }

    static void compare(int left, int right, int place) {
        order(left, right, place);
    }

    static long remainder(long left, long right, int place) {
        long rest = left % right;
        order(left, left - rest + (rest > right / 2 ? right : 0), place);
        return rest;
    }

    static int remainder(int left, int right, int place) {
        return (int)remainder((long)left, (long)right, place);
    }
}
