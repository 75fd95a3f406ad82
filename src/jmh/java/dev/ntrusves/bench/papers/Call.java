package dev.ntrusves.bench.papers;

import dev.ntrusves.bench.libraries.Task;
import dev.ntrusves.spec.Multiplication;

/** An operation of {@link Ciphers}. RSA ignores the multiplication, and key generation the length too. */
record Call(Task task, Multiplication multiplication, int messageBytes) {
    /** Stands for lengths drawn from 1 up to the longest. */
    static final int ANY_LENGTH = 0;

    static final Call GENERATE = new Call(Task.GENERATE, Multiplication.CONSTANT_TIME, ANY_LENGTH);
    static final Call ENCRYPT = new Call(Task.ENCRYPT, Multiplication.CONSTANT_TIME, ANY_LENGTH);
    static final Call DECRYPT = new Call(Task.DECRYPT, Multiplication.CONSTANT_TIME, ANY_LENGTH);

    static Call parse(String name) {
        String[] words = name.split(" ");
        return new Call(Task.valueOf(words[0]), Multiplication.valueOf(words[1]), Integer.parseInt(words[2]));
    }

    Call by(Multiplication other) {
        return new Call(task, other, messageBytes);
    }

    Call of(int bytes) {
        return new Call(task, multiplication, bytes);
    }

    @Override
    public String toString() {
        return task + " " + multiplication + " " + messageBytes;
    }
}
