#nullable enable

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Ponder.Engine;

namespace Ponder.Tests
{
    /// <summary>Runs any program, with seeded values for its inputs and seeded ends for its actions.</summary>
    internal sealed class RandomGame : IResolver<string>
    {
        private readonly RandomSource random = new(1);
        private readonly List<InputBinding> inputs = new();
        private readonly List<InputStore> owners = new();

        public RandomGame(byte[] program, int agents)
        {
            Brain = new Brain<string>(program);
            CompiledDesign design = Brain.Core.Design.Tables;
            Scheduler = Scheduler.ByWork(Brain, 20_000, 1);
            foreach (string action in design.Tasks.Select(task => Names.Key(task.Action)).Distinct())
            {
                Brain.AddAction(action, Act);
            }

            foreach (CompiledInput input in design.Inputs)
            {
                if (input.Type == InputType.Predicate && input.OfTarget)
                {
                    Brain.AddPredicate<string>(input.Name, (self, target) => (self[^1] + target[^1] + Frames) % 3 > 0);
                }
                else if (input.Type == InputType.Predicate)
                {
                    Brain.AddPredicate(input.Name, self => (self[^1] + Frames / 8) % 3 > 0);
                }
                else if (input.Source == InputSource.Game)
                {
                    inputs.Add(
                        new InputBinding(Brain.Core, input.Name, input.Type, input.Width, Array.Empty<string>()));
                }
            }

            for (int i = 0; i < agents; i++)
            {
                Agent<string> agent = Brain.Spawn("a" + i, "a" + i, Brain.Profiles.ElementAtOrDefault(i % 3));
                owners.Add(agent.Core);
                foreach (CompiledKind kind in design.Kinds)
                {
                    string id = kind.Name + i;
                    owners.Add(
                        (i % 2 == 0 ? Brain.AddTarget(id, kind.Name, id) : agent.AddTarget(id, kind.Name, id)).Core);
                }
            }
        }

        public Brain<string> Brain { get; }

        public Scheduler Scheduler { get; }

        public int ActionsEnded { get; private set; }

        private int Frames { get; set; }

        public void Play(int frames)
        {
            for (int end = Frames + frames; Frames < end; Frames++)
            {
                foreach (InputStore owner in owners)
                {
                    foreach (InputBinding binding in inputs)
                    {
                        if (binding.Input.OfTarget == owner is TargetCore && Below(8) == 0)
                        {
                            for (int i = 0; i < binding.Input.Width; i++)
                            {
                                owner.Set(binding, i, Value(binding.Input));
                            }
                        }
                    }
                }

                Scheduler.Update(0.5);
            }
        }

        public byte[] Save()
        {
            using var bytes = new MemoryStream();
            Brain.Save(bytes);
            return bytes.ToArray();
        }

        public string FindCharacter(string agentId) => "a" + agentId;

        public object FindTarget(string? agentId, string id, string kind) => "t" + id;

        private double Value(CompiledInput input) =>
            input.ValueCount > 0 ? Below(input.ValueCount) : Below(4) * (Below(4) == 0 ? 20 : 1);

        private int Below(int limit) => (int)(random.NextDouble() * limit);

        private Outcome Act(Run<string> run)
        {
            int draw = Below(8);
            ActionsEnded += draw < 3 ? 1 : 0;
            return draw == 0 ? Outcome.Failure : draw < 3 ? Outcome.Success : Outcome.Running;
        }
    }
}
