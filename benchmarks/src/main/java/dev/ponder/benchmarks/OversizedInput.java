package dev.ponder.benchmarks;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * An input that is past one limit. Where it can be, it is as large as a file may be.
 *
 * @param figure the words in which the answer must give the limit
 * @param text with single quotes for double ones
 */
record OversizedInput(String name, Use use, String figure, Supplier<String> text) {
    /** The file's name, the exit status, and the command that it is given to. */
    enum Use {
        DESIGN("input.ponder.json", 2, "rank input.ponder.json"),
        PLAN("input.ponder.json", 0, "plan input.ponder.json"),
        SITUATIONS("input.json", 2, "rank small.ponder.json --situations input.json"),
        SHEET("input.csv", 2, "rank small.ponder.json --situations input.csv"),
        PROJECT("input.xml", 2, "import input.xml --out imported.ponder.json"),
        RECORDING("input.jsonl", 2, "replay small.ponder.json input.jsonl"),
        MAP("input.json", 2, "map small.ponder.json --situations input.json --x x --y y --steps 2049 --out map.png");

        final String file;
        final int status;
        final String command;

        Use(String file, int status, String command) {
            this.file = file;
            this.status = status;
            this.command = command;
        }
    }

    private static final int MAX_BYTES = 32 << 20;
    private static final String X = "{'input':'x'},";
    private static final String TARGET = "{'kind':'a'},";
    private static final String PROJECT = "<Project xmlns:z='http://schemas.microsoft.com/2003/10/Serialization/'>";

    static final String SMALL_DESIGN = design(goal(X));
    static final OversizedInput LONG_MESSAGE = new OversizedInput(
            "a recorded line of 33 MiB",
            Use.RECORDING,
            "is 32 MiB",
            () -> "{'state':{}}\n{'state':{'x':'" + "x".repeat(33 << 20));

    static List<OversizedInput> all() {
        return List.of(
                new OversizedInput(
                        "a design of 33 MiB", Use.DESIGN, "is 32 MiB", () -> SMALL_DESIGN + " ".repeat(33 << 20)),
                new OversizedInput(
                        "groups 33 deep", Use.DESIGN, "deep: the limit is 32", () -> design(goal(groups(32)))),
                new OversizedInput(
                        "groups 1,000,000 deep",
                        Use.DESIGN,
                        "deep: the limit is 32",
                        () -> design(goal(groups(999_999)))),
                new OversizedInput(
                        "shared groups 600,000 deep",
                        Use.DESIGN,
                        "more memory",
                        () -> shared(600_000, "{'use':'g%2$s'}")),
                new OversizedInput("tasks 33 deep", Use.DESIGN, "deep: the limit is 32", () -> tasks(33)),
                new OversizedInput("tasks 500,000 deep", Use.DESIGN, "more memory", () -> tasks(500_000)),
                new OversizedInput(
                        "shared groups that double 30 times",
                        Use.DESIGN,
                        "is 1,000,000",
                        () -> shared(30, "{'use':'g%2$s'},{'use':'g%2$s'}")),
                new OversizedInput(
                        "1,000,001 considerations", Use.DESIGN, "more memory", () -> design(goal(X.repeat(1_000_001)))),
                new OversizedInput(
                        "2,300,000 considerations", Use.DESIGN, "more memory", () -> design(goal(X.repeat(2_300_000)))),
                new OversizedInput(
                        "a plan of 257 steps",
                        Use.PLAN,
                        "256 steps",
                        () -> design("'tasks':[{'name':'Step'},{'name':'Walk','score':{},'kind':'compound','steps':["
                                + "'Step',".repeat(257) + "]}]")),
                new OversizedInput(
                        "10,001 targets",
                        Use.SITUATIONS,
                        "is 10,000",
                        () -> "{'targets':[" + TARGET.repeat(10_001) + "]}"),
                new OversizedInput(
                        "2,500,000 targets",
                        Use.SITUATIONS,
                        "more memory",
                        () -> "{'targets':[" + TARGET.repeat(2_500_000) + "]}"),
                new OversizedInput(
                        "a value 30,000,000 deep",
                        Use.SITUATIONS,
                        "is 200",
                        () -> "{'state':{'x':" + "[".repeat(30_000_000)),
                new OversizedInput("a sheet of 33 MiB", Use.SHEET, "is 32 MiB", () -> "x\n" + " ".repeat(33 << 20)),
                new OversizedInput(
                        "100,001 rows of 49 cells",
                        Use.SHEET,
                        "is 100,000",
                        () -> "x" + ",c".repeat(48) + "\n" + ("12345,".repeat(48) + "1\n").repeat(100_001)),
                new OversizedInput("32 MiB of rows", Use.SHEET, "is 100,000", () -> full("x\n", "1\n")),
                new OversizedInput(
                        "32 MiB of blank rows",
                        Use.SHEET,
                        "is 1,048,576",
                        () -> full("x,y\n1\n", ",".repeat(29) + "\n")),
                new OversizedInput("32 MiB of columns", Use.SHEET, "is 16,384", () -> full("x,y\n1", ",1")),
                new OversizedInput(
                        "32 MiB of cells",
                        Use.SHEET,
                        "is 5,000,000",
                        () -> full("x" + ",c".repeat(99) + "\n", "1,".repeat(99) + "1\n")),
                new OversizedInput("32 MiB in one cell", Use.SHEET, "is 32,767", () -> full("x,note\n1,", "a")),
                new OversizedInput("32 MiB of titles", Use.SHEET, "first 100 rows", () -> full("", "A title\n")),
                new OversizedInput(
                        "a project of 33 MiB", Use.PROJECT, "is 32 MiB", () -> PROJECT + " ".repeat(33 << 20)),
                new OversizedInput("32 MiB of nested elements", Use.PROJECT, "is 64", () -> full(PROJECT, "<a>")),
                new OversizedInput(
                        "32 MiB of elements", Use.PROJECT, "more memory", () -> full(PROJECT, "<a z:Ref='1'/>")),
                new OversizedInput(
                        "a project whose references make 1 GB",
                        Use.PROJECT,
                        "is 32 MiB",
                        () -> PROJECT + "<Text z:Id='1'>" + "a".repeat(1_000_000) + "</Text><Behaviors>"
                                + "<Behavior><Weight>1</Weight><Payload z:Ref='1'/></Behavior>".repeat(1000)
                                + "</Behaviors></Project>"),
                LONG_MESSAGE,
                new OversizedInput("a map of 2,049 steps", Use.MAP, "2048 or less", () -> "{}"));
    }

    private static String design(String keys) {
        return "{'format':1,'inputs':[{'name':'x','type':'number'},{'name':'y','type':'number'}]," + keys + "}";
    }

    private static String goal(String members) {
        return "'tasks':[{'name':'Goal','score':{'of':[" + members + "]}}]";
    }

    private static String groups(int depth) {
        return "{'of':[".repeat(depth) + "]}".repeat(depth);
    }

    private static String shared(int levels, String members) {
        return design("'considerations':[" + chain(levels, "{'name':'g%1$s','of':[" + members + "]},") + "{'name':'g"
                + levels + "','input':'x'}]," + goal("{'use':'g0'}"));
    }

    private static String tasks(int depth) {
        return design("'tasks':[" + chain(depth - 1, "{'name':'t%s','kind':'compound','steps':['t%s']},") + "{'name':'t"
                + (depth - 1) + "'}]");
    }

    /** Repeats a format, which gets its own index and the next. */
    private static String chain(int length, String link) {
        return IntStream.range(0, length)
                .mapToObj(i -> link.formatted(i, i + 1))
                .collect(joining());
    }

    private static String full(String start, String repeated) {
        return start + repeated.repeat((MAX_BYTES - start.length()) / repeated.length());
    }
}
