package dev.ntrusves.failures;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Loads the project's classes afresh, and makes the provider's report to {@link Steps}. A step is an allocation, a call
 * to the JDK that may allocate, or a call between the layers above the arithmetic.
 */
final class FailingLoader extends ClassLoader {
    private static final String STEPS = Steps.class.getName().replace('.', '/');

    /** These need no memory. */
    private static final Pattern SAFE_CALL = Pattern.compile(String.join(
            "|",
            "java/lang/(System|Math|StrictMath|Integer|Long|Double|Object|Thread)\\.(?!clone|valueOf).*",
            "java/lang/invoke/VarHandle.*|java/util/concurrent/atomic/.*|java/lang/reflect/Array.getLength",
            "java/util/Arrays.(fill|equals)|java/util/List.(get|size|clear)|java/nio/ByteBuffer.(position|remaining)",
            "dev/ntrusves/internal/(ct|poly|hash|pack|sample)/(?!Opened|Destructible).*"));

    /** These are handed a secret straight from the call that made it, which took more stack than entering them does. */
    private static final Pattern HAND_OVER =
            Pattern.compile("inScope|require|algorithm|only|ownCopy|cast|keepCopies|keyFrom|pair");

    /** Cleaning up takes less stack than the work before it, so only a lack of memory can stop it. */
    private static final Pattern CLEAN_UP =
            Pattern.compile("wipe.*|close|destroy|discard.*|reset|beginMessage|beginInput|checkAad");

    private static final Pattern RETURNS_NUMBERS = Pattern.compile(".*\\)\\[[BSCIJD]|\\[[BSCIJD]\\.clone.*");

    FailingLoader() {
        super(FailingLoader.class.getClassLoader());
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("dev.ntrusves.")) {
            return super.loadClass(name, resolve);
        }
        Class<?> known = findLoadedClass(name);
        if (known != null) {
            return known;
        }
        URL file = getResource(name.replace('.', '/') + ".class");
        try (InputStream in = file.openStream()) {
            byte[] code = file.getPath().contains("/test-classes/") ? in.readAllBytes() : instrument(in);
            return defineClass(name, code, 0, code.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    private static byte[] instrument(InputStream in) throws IOException {
        ClassReader reader = new ClassReader(in);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String type, String generic, String[] thrown) {
                        MethodVisitor next = super.visitMethod(access, name, type, generic, thrown);
                        return new Reporter(next, reader.getClassName(), name);
                    }
                },
                0);
        return writer.toByteArray();
    }

    private static final class Reporter extends MethodVisitor {
        private final String owner;
        private final String method;
        private int line;
        private int count;

        Reporter(MethodVisitor next, String owner, String method) {
            super(Opcodes.ASM9, next);
            this.owner = owner;
            this.method = method;
        }

        @Override
        public void visitLineNumber(int number, Label start) {
            line = number;
            super.visitLineNumber(number, start);
        }

        @Override
        public void visitTypeInsn(int opcode, String type) {
            super.visitTypeInsn(opcode, type); // first, since stack maps name a new object by its instruction's place
            if (opcode == Opcodes.NEW || opcode == Opcodes.ANEWARRAY) {
                step();
            }
        }

        @Override
        public void visitIntInsn(int opcode, int operand) {
            if (opcode == Opcodes.NEWARRAY) {
                step();
            }
            super.visitIntInsn(opcode, operand);
            if (opcode == Opcodes.NEWARRAY) {
                track();
            }
        }

        @Override
        public void visitMultiANewArrayInsn(String type, int dimensions) {
            step();
            super.visitMultiANewArrayInsn(type, dimensions);
            track();
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String type, Handle bootstrap, Object... arguments) {
            step();
            super.visitInvokeDynamicInsn(name, type, bootstrap, arguments);
        }

        @Override
        public void visitMethodInsn(int opcode, String callee, String name, String type, boolean isInterface) {
            boolean ours = callee.startsWith("dev/ntrusves/");
            boolean cleaning = CLEAN_UP.matcher(name).matches()
                    || ours && CLEAN_UP.matcher(method).matches();
            boolean fieldsOnly = name.equals("<init>") && (ours || callee.equals("java/lang/Record"));
            if (!cleaning
                    && !HAND_OVER.matcher(name).matches()
                    && !fieldsOnly
                    && !SAFE_CALL.matcher(callee + "." + name).matches()) {
                step();
            }
            super.visitMethodInsn(opcode, callee, name, type, isInterface);
            if (!ours
                    && (RETURNS_NUMBERS.matcher(callee + "." + name + type).matches()
                            || callee.endsWith("reflect/Array") && name.equals("newInstance"))) {
                track();
            }
        }

        private void track() {
            super.visitInsn(Opcodes.DUP);
            super.visitLdcInsn(site());
            super.visitMethodInsn(
                    Opcodes.INVOKESTATIC, STEPS, "made", "(Ljava/lang/Object;Ljava/lang/String;)V", false);
        }

        private void step() {
            super.visitLdcInsn(site() + "#" + count++);
            super.visitMethodInsn(Opcodes.INVOKESTATIC, STEPS, "step", "(Ljava/lang/String;)V", false);
        }

        private String site() {
            return owner.substring(owner.lastIndexOf('/') + 1) + "." + method + ":" + line;
        }
    }
}
