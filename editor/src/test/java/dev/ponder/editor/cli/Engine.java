package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.exchange.export.Toolchain;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A way to build and run what is in a folder of samples/engines. */
enum Engine {
    CPP("cpp", "bees.hpp", "meadow.cpp", "puppet.cpp") {
        @Override
        List<String> build(Path folder, String main) {
            Toolchain.require("g++");
            compile(
                    folder,
                    "g++ -std=c++17 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -fno-exceptions -fno-rtti -o program ponder_link.cpp "
                            + main);
            return List.of(folder.resolve("program").toString());
        }
    },
    CSHARP("csharp", "Bees.cs", "Meadow.cs Bees.cs", "Puppet.cs") {
        @Override
        List<String> build(Path folder, String main) {
            Toolchain.require("mcs", "mono");
            compile(folder, "mcs -warn:4 -out:program.exe PonderLink.cs " + main);
            return List.of("mono", "program.exe");
        }
    },
    LUAJIT("lua", "bees.lua", "headless.lua", "puppet.lua") {
        @Override
        List<String> build(Path folder, String main) {
            Toolchain.requireLuaModule("luajit", "socket");
            return List.of("luajit", main);
        }
    },
    LUA_5_4("lua", "bees.lua", "headless.lua", "puppet.lua") {
        @Override
        List<String> build(Path folder, String main) {
            Toolchain.requireLuaModule("lua5.4", "socket");
            return List.of("lua5.4", main);
        }
    };

    static final Path DESIGN = Path.of("../samples/engines/bees.ponder.json");
    private final String language;
    private final String exported;
    private final String game;
    private final String puppet;

    Engine(String language, String exported, String game, String puppet) {
        this.language = language;
        this.exported = exported;
        this.game = game;
        this.puppet = puppet;
    }

    /** Returns the command that runs the result. */
    abstract List<String> build(Path folder, String main);

    /** Builds the tiny game in an empty folder. */
    ProcessBuilder game(Path folder) throws IOException {
        copySources(folder);
        CommandRun export = CommandRun.of("export", DESIGN, "--to", language, "--out", folder.resolve(exported));
        assertThat(export.status()).as(export.err()).isZero();
        return program(folder, game);
    }

    /** Builds a program that calls the link as its input tells it to. */
    ProcessBuilder puppet(Path folder) throws IOException {
        copySources(folder);
        try (InputStream source = Engine.class.getResourceAsStream(puppet)) {
            Files.copy(source, folder.resolve(puppet));
        }
        return program(folder, puppet);
    }

    private ProcessBuilder program(Path folder, String main) {
        return new ProcessBuilder(new ArrayList<>(build(folder, main)))
                .directory(folder.toFile())
                .redirectErrorStream(true);
    }

    private void copySources(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(DESIGN.resolveSibling(language))) {
            for (Path file : files.filter(path -> !path.endsWith(exported)).toList()) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
    }

    private static void compile(Path folder, String command) {
        assertThat(Toolchain.run(folder, command.split(" ")))
                .as("the compiler's warnings")
                .isEmpty();
    }
}
