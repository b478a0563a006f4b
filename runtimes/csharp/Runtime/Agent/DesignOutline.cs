#nullable enable

using System.Linq;

namespace Ponder.Engine
{
    /// <summary>
    /// What an agent's state depends on in its design. A save holds it, so that it can be loaded under another.
    /// </summary>
    internal sealed class DesignOutline
    {
        /// <summary>A task's shape is a hash of all that bears on how it runs.</summary>
        public readonly (string Name, string Action, long Shape)[] Tasks;
        public readonly (
            string Name, InputType Type, int Width, string[] Options)[] Inputs;

        /// <summary>A hash that is the same for two designs whose tasks and inputs lie and plan alike.</summary>
        public readonly long Layout;

        public DesignOutline(CompiledDesign design)
        {
            var shapes = new TaskShapes(design);
            Tasks = design.Tasks.Select(task => (task.Name, task.Action, shapes.Of(task))).ToArray();
            Inputs = design.Inputs.Select(input => (input.Name, input.Type, input.Width, input.Options)).ToArray();
            foreach (CompiledTask task in design.Tasks)
            {
                Layout = Layout.AddName(task.Name)
                    .Add(Tasks[task.Index].Shape)
                    .Add(shapes.Of(task.Cost))
                    .Add(task.IsGoal)
                    .Add(task.Replans);
            }

            foreach (CompiledInput input in design.Inputs)
            {
                Layout = input.Options.Aggregate(
                    Layout.AddName(input.Name).Add((int)input.Type).Add(input.Width), Hash.AddName);
            }
        }

        public DesignOutline(StateReader reader)
        {
            Tasks = reader.List(() => (reader.Text(), reader.Text(), reader.Wide()));
            Inputs = reader.List(
                () =>
                    (
                        reader.Text(),
                        (InputType)reader.UpTo((int)InputType.Predicate),
                        reader.Below(4),
                        reader.List(reader.Text)));
            Layout = reader.Wide();
        }

        public void Save(StateWriter writer)
        {
            writer.Integer(Tasks.Length);
            foreach ((string name, string action, long shape) in Tasks)
            {
                writer.Text(name);
                writer.Text(action);
                writer.Wide(shape);
            }
            writer.Integer(Inputs.Length);
            foreach ((string name, InputType type, int width, string[] options) in Inputs)
            {
                writer.Text(name);
                writer.Integer((int)type);
                writer.Integer(width);
                writer.List(options, writer.Text);
            }
            writer.Wide(Layout);
        }
    }
}
