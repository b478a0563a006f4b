package dev.ponder.editor.exchange.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.compile.Compilation;
import dev.ponder.design.Design;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.disk.ProgramWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CSharpBindingsTest {
    private static final Path RUNTIME = Path.of("../runtimes/csharp").toAbsolutePath();

    private static final String AWKWARD = """
            'inputs': [{'name': 'inputs', 'type': 'number', 'max': 7}, {'name': 'to string', 'type': 'boolean'},
                       {'name': 'mood', 'type': 'choice', 'options': ['class', 'low alert', 'low-alert', '2 \\'é\\'']},
                       {'name': 'options', 'type': 'choice', 'options': ['options']},
                       {'name': 'target.position', 'type': 'vector', 'size': 3}, {'name': 'sees', 'type': 'predicate'}],
            'tasks': [{'name': 'Goals', 'action': 'a\\\\\\\\b */', 'weight': 0.7, 'targets': ['prey'], 'score': {}}],
            'profiles': [{'name': 'Equals'}], 'traits': [{'name': '日本'}]
            """;

    @TempDir
    Path folder;

    @Test
    void theyStayTheSameWhenOnlyNumbersChange() {
        assertThat(bindings(AWKWARD.replace("7", "9"))).isEqualTo(bindings(AWKWARD));
    }

    @Test
    void theSampleHasItsDesignsBindingsAndProgram() {
        Path sample = RUNTIME.resolve("Samples~/Guard");
        Design design = DesignFile.read(sample.resolve("guard.ponder.json"));

        assertThat(sample.resolve("GuardNames.cs"))
                .hasContent(CSharpBindings.write(Compilation.of(design).compiled(), "GuardNames"));
        assertThat(sample.resolve("guard.program")).hasBinaryContent(ProgramWriter.compile(design));
    }

    @Test
    void awkwardNamesCompileAndBind() throws IOException {
        Toolchain.require("dotnet", "mono");
        Files.write(folder.resolve("program"), ProgramWriter.compile(Examples.design(AWKWARD)));
        Files.writeString(folder.resolve("Names.cs"), bindings(AWKWARD));
        Files.writeString(folder.resolve("Game.cs"), """
                var brain = new Ponder.Brain<int>(System.IO.File.ReadAllBytes("program"));
                brain.AddAction(Goals_.Actions.AB, run => Ponder.Outcome.Running);
                brain.AddPredicate(Goals_.Predicates.Sees, self => true);
                var agent = brain.Spawn("a", 1, Goals_.Profiles.Equals_, new[] { Goals_.Traits.U65e5U672c });
                agent.Set(brain.Bind(Goals_.Inputs.Inputs_), 2.5);
                agent.Set(brain.Bind(Goals_.Inputs.ToString_), true);
                agent.Set(brain.Bind(Goals_.Inputs.Mood), Goals_.Options.Mood.LowAlert_2);
                agent.AddTarget("t", Goals_.Kinds.Prey, 1).Set(brain.Bind(Goals_.Inputs.TargetPosition), 1, 2, 3);
                agent.Think();
                System.Console.Write(agent.CurrentGoal == Goals_.Goals.Goals_);
                """);
        Files.writeString(folder.resolve("Game.csproj"), """
                <Project Sdk="Microsoft.NET.Sdk">
                  <PropertyGroup>
                    <TargetFramework>netstandard2.1</TargetFramework>
                    <OutputType>Exe</OutputType>
                    <LangVersion>9</LangVersion>
                    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
                    <DefineConstants>PONDER_NO_LIVE</DefineConstants>
                  </PropertyGroup>
                  <ItemGroup><Compile Include="%s/Runtime/**/*.cs" /></ItemGroup>
                </Project>
                """.formatted(RUNTIME.normalize()));
        Files.copy(RUNTIME.resolve("Tools~/nuget.config"), folder.resolve("nuget.config"));
        Toolchain.run(folder, "dotnet", "build", "--disable-build-servers", "-o", "out");

        assertThat(Toolchain.run(folder, "mono", "out/Game.dll")).isEqualTo("True");
    }

    private static String bindings(String design) {
        return CSharpBindings.write(Compilation.of(Examples.design(design)).compiled(), "goals");
    }
}
