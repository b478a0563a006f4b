#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>
    /// Reads the tables of a program, and checks all that the rest of the engine takes for granted.
    /// </summary>
    internal sealed class TableReader
    {
        private readonly FieldReader reader;
        private readonly List<CompiledInput> inputs = new();
        private int ownSlots;
        private int targetSlots;
        private int goalOptions = int.MaxValue;

        public TableReader(FieldReader reader)
        {
            this.reader = reader;
        }

        /// <summary>
        /// Returns whether a number is unknown or one of that many values, where 0 values stands for any number.
        /// </summary>
        public static bool IsWithin(double number, int values) =>
            values == 0 || double.IsNaN(number) || (number >= 0 && number < values && number == (int)number);

        public CompiledDesign Design()
        {
            string name = reader.Text();
            CompiledInput[] all = Unique(reader.List(inputs, Input), input => input.Name, "an input");
            CompiledKind[] kinds = Unique(reader.List(Kind), kind => kind.Name, "a kind");
            var expressions = new ExpressionReader(reader, all, kinds.Length);
            var planning = new TaskReader(reader, all, expressions);
            var scoring = new GoalReader(reader, expressions, kinds.Length);
            CompiledTask[] tasks = Unique(planning.Tasks(scoring, goalOptions), task => task.Name, "a task");
            reader.Require(
                all.All(
                    input =>
                        input.Source != InputSource.TimeSince || tasks.ElementAtOrDefault(input.Task)?.IsGoal == true),
                "an input times no goal");
            CompiledGoal[] goals = scoring.Goals(tasks);
            CompiledProfile[] profiles = Unique(
                reader.List(() => scoring.Profile(tasks, () => State(false))), profile => profile.Name!, "a profile");
            CompiledTrait[] traits =
                Unique(reader.List(() => scoring.Trait(tasks.Length)), trait => trait.Name, "a trait");
            return new CompiledDesign(name, all, kinds, planning.Conditions, tasks, goals, profiles, traits);
        }

        private CompiledKind Kind() =>
            new() { Name = reader.Text(), Capacity = reader.Natural(), Defaults = State(true) };

        private CompiledInput Input()
        {
            var input = new CompiledInput
            {
                Index = inputs.Count,
                Name = reader.Text(),
                Type = (InputType)reader.UpTo((int)InputType.Predicate),
                OfTarget = reader.Flag(),
                Defaults = reader.Numbers(),
                Options = Unique(reader.List(reader.Text), option => option, "an option"),
                Source = (InputSource)reader.UpTo((int)InputSource.Formula),
                Task = reader.Integer(),
            };
            InputType type = input.Type;
            reader.Require(
                type == InputType.Vector ? input.Width is 2 or 3 : input.Width == 1, "an input has the wrong width");
            reader.Require((type == InputType.Choice) == (input.Options.Length > 0), "options do not suit their input");
            reader.Require(IsWithin(input.Defaults[0], input.ValueCount), "a default does not suit its input");
            reader.Require(
                input.OfTarget == Names.Key(input.Name).StartsWith("target.", StringComparison.Ordinal),
                "a name does not suit its input's owner");
            bool suits = input.Source switch
            {
                InputSource.Formula => type is not (InputType.Choice or InputType.Predicate),
                InputSource.TargetKind => type == InputType.Choice && input.OfTarget,
                InputSource.Goal => type == InputType.Choice && !input.OfTarget,
                InputSource.GoalTime or InputSource.TimeSince => type == InputType.Number && !input.OfTarget,
                _ => true,
            };
            reader.Require(suits, "a source does not suit its input");
            goalOptions = input.Source == InputSource.Goal ? Math.Min(goalOptions, input.ValueCount) : goalOptions;
            ref int slots = ref input.OfTarget ? ref targetSlots : ref ownSlots;
            input.Slot = slots;
            slots += input.Width;
            return input;
        }

        private Defaults State(bool ofTarget)
        {
            var state = new Defaults();
            for (int left = reader.Count(16); left > 0; left--)
            {
                CompiledInput input = reader.OneOf(inputs);
                double[] numbers = reader.Numbers();
                reader.Require(
                    input.OfTarget == ofTarget
                        && numbers.Length == input.Width
                        && IsWithin(numbers[0], input.ValueCount),
                    "a default does not suit its input");
                state.Values.Add((input.Slot, numbers));
            }
            return state;
        }

        private T[] Unique<T>(T[] rows, Func<T, string> name, string what)
        {
            reader.Require(
                rows.Select(name).Select(Names.Key).Distinct().Count() == rows.Length, what + " is there twice");
            return rows;
        }
    }
}
