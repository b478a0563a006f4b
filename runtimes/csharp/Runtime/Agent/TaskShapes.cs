#nullable enable

using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>Hashes all that bears on how a task runs, with names in place of positions.</summary>
    internal sealed class TaskShapes
    {
        private readonly CompiledDesign design;
        private readonly Dictionary<Expression, long> known = new();

        public TaskShapes(CompiledDesign design)
        {
            this.design = design;
        }

        public long Of(CompiledTask task)
        {
            long hash = Hash.Add((long)task.Kind, task.IsHelper)
                .AddName(task.Action)
                .Add(task.Attempts)
                .Add(task.Preempts)
                .Add(task.IsInterruptible);
            foreach (int child in task.Children)
            {
                hash = hash.AddName(design.Tasks[child].Name);
            }

            foreach (int beside in task.During)
            {
                hash = (hash + 1).AddName(design.Tasks[beside].Name).AddName(design.Tasks[beside].Action);
            }

            if (task.Pick != null)
            {
                // A sum, as the order of the kinds does not matter.
                hash = hash.Add(
                    task.Pick.Kinds.Aggregate(0L, (sum, kind) => sum + Hash.AddName(0, design.Kinds[kind].Name)));
            }
            foreach (CompiledCondition[] conditions in new[] { task.Pre, task.Invariants, task.Post })
            {
                hash = hash.Add(conditions.Length);
                foreach (CompiledCondition condition in conditions)
                {
                    hash = AddValue(hash.Add((int)condition.Op), condition.Value.Input, condition.Constant)
                        .Add(condition.OfGoalTarget)
                        .Add(Of(condition.Value));
                }
            }
            foreach (CompiledEffect effect in task.Effects)
            {
                hash = hash.Add(effect.Adds)
                    .Add(effect.OfGoalTarget)
                    .AddName(effect.Input.Name)
                    .Add(effect.IsConstant ? 0 : Of(effect.Value));
                foreach (double number in effect.Value.Constant)
                {
                    hash = AddValue(hash, effect.Input, number);
                }
            }
            return hash;
        }

        public long Of(Expression value)
        {
            if (known.TryGetValue(value, out long hash))
            {
                return hash;
            }

            hash = value.Constant.Aggregate(Hash.AddName((long)value.Op, value.Input?.Name ?? ""), Hash.AddNumber);
            if (value.Op.IsAggregate() && value.Kind != Expression.AnyKind)
            {
                hash = hash.AddName(design.Kinds[value.Kind].Name);
            }

            foreach (Expression operand in value.Operands)
            {
                hash = hash.Add(Of(operand));
            }

            return known[value] = hash;
        }

        private static long AddValue(long hash, CompiledInput? input, double number) =>
            input != null && number >= 0 && number < input.Options.Length
                ? hash.AddName(input.Options[(int)number])
                : hash.AddNumber(number);
    }
}
