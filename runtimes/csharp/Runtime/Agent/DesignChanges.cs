#nullable enable

using System.Linq;

namespace Ponder.Engine
{
    /// <summary>Compares what one design has with what the next has under the same name.</summary>
    internal sealed class DesignChanges
    {
        public readonly DesignOutline Before;
        public readonly LoadedDesign After;

        /// <summary>For each old input, the one that takes over its value, or null.</summary>
        public readonly CompiledInput?[] Inputs;

        private readonly int[] positions;

        public DesignChanges(DesignOutline before, LoadedDesign after)
        {
            Before = before;
            After = after;
            positions = before.Tasks.Select(task => after.Tables.Task(task.Name)?.Index ?? ScoringContext.NoTask)
                .ToArray();
            Inputs = before.Inputs.Select(
                was =>
                    after.Tables.Input(was.Name) is { Source: InputSource.Game } same
                            && same.Type == was.Type
                            && same.Width == was.Width
                        ? same
                        : null).ToArray();
        }

        /// <summary>Whether every task and input is where it was, and plans as it did.</summary>
        public bool KeepsLayout => Before.Layout == After.Outline.Layout;

        /// <summary>Returns the new position of a task, or -1 if it is gone.</summary>
        public int Position(int task) => task == ScoringContext.NoTask ? task : positions[task];

        /// <summary>
        /// Returns whether a task is still there, and differs in nothing but scoring, args, cost, timeout and cooldown.
        /// </summary>
        public bool RunsAlike(int task) =>
            positions[task] >= 0 && Before.Tasks[task].Shape == After.Outline.Tasks[positions[task]].Shape;

        /// <summary>
        /// Returns an old input's number as its successor holds it. A choice goes by the name of its option.
        /// </summary>
        public double Convert(int old, CompiledInput successor, double number)
        {
            if (successor.ValueCount == 0 || double.IsNaN(number))
            {
                return number;
            }

            if (successor.IsTrueOrFalse)
            {
                return number == 0 ? 0 : 1;
            }

            string[] options = Before.Inputs[old].Options;
            int option = number >= 0 && number < options.Length
                ? Names.IndexOf(successor.Options, options[(int)number])
                : -1;
            return option < 0 ? double.NaN : option;
        }
    }
}
