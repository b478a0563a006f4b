#nullable enable

using System;
using System.IO;
using System.Linq;

namespace Ponder.Tests
{
    /// <summary>
    /// Runs every test, and returns how many failed. It takes the package's folder, and a folder of programs.
    /// </summary>
    internal static class Tests
    {
        private static int failures;

        private static int Main(string[] args)
        {
            byte[] guard = File.ReadAllBytes(Path.Combine(args[0], "Samples~/Guard/guard.program"));
            string[] programs = Directory.GetFiles(args[1], "*.program");
            Run("there are programs to try", () => Check.That(programs.Length > 5, "too few"));
            foreach (string path in programs.OrderBy(path => path, StringComparer.Ordinal))
            {
                var tests = new EngineTests(File.ReadAllBytes(path));
                string name = Path.GetFileName(path);
                Run($"{name}: a warm frame makes no garbage", tests.WarmFramesMakeNoGarbage);
                Run($"{name}: threads change nothing", tests.TheNumberOfThreadsChangesNothing);
                Run($"{name}: a mutated program is refused or runs", tests.AMutatedProgramIsRefusedOrRuns);
                Run($"{name}: a mutated save is refused or runs", tests.AMutatedSaveIsRefusedOrRuns);
            }
            var api = new ApiTests(guard);
            var live = new LiveTests(guard);
            Run("a misfit is named", api.AMisfitIsNamed);
            Run("damaged bytes are refused with the reason", api.DamagedBytesAreRefusedWithTheReason);
            Run("an action that throws fails", api.AnActionThatThrowsFailsAndIsReported);
            Run("one agent is saved with its action", api.OneAgentIsSavedWithItsAction);
            Run("a watched file is swapped in", api.AWatchedFileIsSwappedInUnlessItIsBad);
            Run("a bad hello is refused", live.ABadHelloIsRefused);
            Run("a bad message is refused", live.ABadMessageIsRefusedAndTheLinkGoesOn);
            Run("a paused game steps", live.APausedGameStepsAndGoesOnWhenTheEditorLeaves);
            Run("an idle server makes no garbage", live.WithNoEditorItMakesNoGarbage);
            Run("every asset has a meta file", () => PackageTests.EveryAssetHasAMetaFileOfItsOwn(args[0]));
            Console.WriteLine($"{failures} failed");
            return failures;
        }

        private static void Run(string name, Action test)
        {
            try
            {
                test();
                Console.WriteLine("ok      " + name);
            }
            catch (Exception e)
            {
                failures++;
                Console.WriteLine($"FAILED  {name}: {e}");
            }
        }
    }
}
