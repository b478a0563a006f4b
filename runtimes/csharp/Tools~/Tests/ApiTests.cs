#nullable enable

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Ponder.Tests
{
    /// <summary>Examples of the public API, on the sample's program.</summary>
    internal sealed class ApiTests : IResolver<string>
    {
        private readonly byte[] program;

        public ApiTests(byte[] program)
        {
            this.program = program;
        }

        public static Brain<string> Guards(byte[] program, Func<AgentAction<string>> patrol)
        {
            var brain = new Brain<string>(program);
            brain.AddActionPerRun("patrol", patrol);
            brain.AddAction("Rest", _ => Outcome.Running);
            brain.AddAction("Go to post", _ => Outcome.Running);
            return brain;
        }

        public void AMisfitIsNamed()
        {
            var brain = new Brain<string>(program);
            brain.AddAction("Petrol", _ => Outcome.Running);
            Check.Throws<DesignException>(
                () => brain.Spawn("a", "Ann"), "no action \"Patrol\"; did you mean \"Petrol\"?");
            Check.Throws<DesignException>(() => brain.Spawn("a", "Ann", "Chief"), "no profile \"Chief\"");
            Check.Throws<DesignException>(() => brain.Bind(InputName.Number("stamin")), "did you mean \"stamina\"?");
            Check.Throws<DesignException>(() => brain.Bind(InputName.Flag("stamina")), "is a number");
        }

        public void DamagedBytesAreRefusedWithTheReason()
        {
            var game = new RandomGame(program, 1);
            byte[] save = game.Save();
            Check.Throws<DesignException>(() => game.Brain.Swap(save), "not a Ponder program");
            Check.Throws<DesignException>(() => game.Brain.Swap(program[..40]), "cut short");
            Check.Throws<DesignException>(() => game.Brain.Swap(Raised(program, 4)), "version 2 is newer");
            Check.Throws<DesignException>(() => game.Brain.Swap(Raised(program, 40)), "checksum");
            Check.Throws<SaveException>(() => game.Brain.Restore(new MemoryStream(program), game), "not a save");
            Check.Throws<SaveException>(() => game.Brain.Restore(new MemoryStream(save[..40]), game), "cut short");
            Check.Throws<SaveException>(() => game.Brain.Restore(new MemoryStream(Raised(save, 40)), game), "checksum");
        }

        public void AnActionThatThrowsFailsAndIsReported()
        {
            Brain<string> brain = Guards(program, () => new CountingPatrol { Steps = int.MaxValue });
            var told = new List<string>();
            brain.Error += error => told.Add(error.Text);
            brain.Happened += happened => told.Add(happened.Text);
            Scheduler.ByCount(brain, 1, 1).Update(0);
            brain.Spawn("a", "Ann");
            Scheduler.ByCount(brain, 1, 1).Update(1);
            Check.Equal(told.Count, 3);
            Check.Equal(told[0], "Patrol (0.5) starts, as the best goal");
            Check.Contains(told[1], "the action \"Patrol\" threw System.OverflowException");
            Check.Contains(told[2], "Patrol failed: its action threw");
        }

        public void OneAgentIsSavedWithItsAction()
        {
            var resumed = new CountingPatrol();
            Agent<string> agent = Guards(program, () => new CountingPatrol()).Spawn("a", "Ann");
            agent.Think();
            agent.Step(1);
            agent.Step(1);
            using var bytes = new MemoryStream();
            agent.Save(bytes);
            bytes.Position = 0;
            Agent<string> restored = Guards(program, () => resumed).RestoreAgent(bytes, this);
            restored.Step(1);
            Check.Equal(
                (restored.Self, restored.CurrentGoal, restored.Time, resumed.Steps), ("a again", "Patrol", 3, 3));
        }

        public void AWatchedFileIsSwappedInUnlessItIsBad()
        {
            string path = Path.GetTempFileName();
            var watcher = new ProgramWatcher(new Brain<string>(program), path) { Period = TimeSpan.Zero };
            string? refusal = null;
            watcher.Refused += e => refusal = e.Message;
            Check.Equal(watcher.Update(), false);
            Write(program[..40], 2001);
            Check.Equal(watcher.Update(), false);
            Check.Contains(refusal, "cut short");
            Write(program, 2002);
            Check.Equal((watcher.Update(), watcher.Update()), (true, false));
            File.Delete(path);

            void Write(byte[] bytes, int year)
            {
                File.WriteAllBytes(path, bytes);
                File.SetLastWriteTimeUtc(path, new DateTime(year, 1, 1));
            }
        }

        public string FindCharacter(string agentId) => agentId + " again";

        public object? FindTarget(string? agentId, string id, string kind) => null;

        private static byte[] Raised(byte[] sound, int position)
        {
            byte[] bytes = sound.ToArray();
            bytes[position]++;
            return bytes;
        }

        internal sealed class CountingPatrol : AgentAction<string>
        {
            public int Steps { get; set; }

            public override Outcome Step(Run<string> run)
            {
                Steps = checked(Steps + 1);
                return Outcome.Running;
            }

            public override void Save(Run<string> run, BinaryWriter writer) => writer.Write(Steps);

            public override void Resume(Run<string> run, BinaryReader reader) => Steps = reader.ReadInt32();
        }
    }
}
