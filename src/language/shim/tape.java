// Added to a Java generator, in place of java.util.Random. generator/tape.h gives the layout and the
// rule of a draw. Nothing is marked as an override, since older versions lack some of the methods.
class RefereeTape extends java.util.Random {
    static final int LENGTH = 0, MOST_DRAWS = 1, SEED = 2, DRAWS = 3, REPLAYED = 4, HEAD = 5;
    static final java.nio.LongBuffer tape = open();
    static final java.util.SplittableRandom fresh = new java.util.SplittableRandom(tape.get(SEED));

    static final java.util.Set<Long> usedSeeds = new java.util.HashSet<>();

    Long unusedSeed;

    RefereeTape() {
        unusedSeed = null;
    }

    RefereeTape(long seed) {
        unusedSeed = seed;
    }

    public void setSeed(long seed) {
        unusedSeed = seed;
    }

    // A seed that is drawn from twice would give the same numbers twice, which the tape does not.
    long take(long bound) {
        if (unusedSeed != null && !usedSeeds.add(unusedSeed))
            tape.put(REPLAYED, 1);
        unusedSeed = null;
        return below(bound);
    }

    static java.nio.LongBuffer open() {
        try (java.io.RandomAccessFile file = new java.io.RandomAccessFile(System.getenv("REFEREE_TAPE"), "rw")) {
            return file.getChannel().map(java.nio.channels.FileChannel.MapMode.READ_WRITE, 0, file.length())
                .order(java.nio.ByteOrder.nativeOrder()).asLongBuffer();
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    // The bound is unsigned.
    static long below(long bound) {
        long place = tape.get(DRAWS);
        tape.put(DRAWS, place + 1);
        if (place >= tape.get(MOST_DRAWS))
            Runtime.getRuntime().halt(1);
        long word = place < tape.get(LENGTH) ? tape.get(HEAD + (int)place) : fresh.nextLong();
        word = word < 0 && word >= -256 ? bound - 1 - Long.remainderUnsigned(~word, bound)
                                        : Long.remainderUnsigned(word, bound);
        if (HEAD + place < tape.capacity())
            tape.put(HEAD + (int)place, word);
        return word;
    }

    static double fraction() {
        return fraction(below(1L << 53));
    }

    static double fraction(long word) {
        return (word >> 20 > 0 ? word : word << 24 | tape.get(DRAWS) & 0xFFFFFF) * 0x1p-53;
    }

    // Leaves the order alone where the tape is zero.
    static void shuffle(java.util.List<?> items, java.util.Random... source) {
        RefereeTape from = source.length > 0 && source[0] instanceof RefereeTape ? (RefereeTape)source[0] : new RefereeTape();
        for (int i = 0; i + 1 < items.size(); i++)
            java.util.Collections.swap(items, i, i + (int)from.take(items.size() - i));
    }

    protected int next(int bits) {
        return (int)take(1L << bits);
    }

    public double nextDouble() {
        return fraction(take(1L << 53));
    }

    public long nextLong(long low, long end) {
        if (low >= end)
            throw new IllegalArgumentException("bound must be greater than origin");
        return low + take(end - low);
    }

    public long nextLong(long end) {
        return nextLong(0, end);
    }

    public int nextInt(int low, int end) {
        return (int)nextLong(low, end);
    }

    public int nextInt(int end) {
        return (int)nextLong(0, end);
    }
}
