#nullable enable

using Ponder;
using Ponder.Unity;
using UnityEngine;

/// <summary>Put this on an empty object, and give it guard.program. It makes a cube that patrols and rests.</summary>
public sealed class Guards : BrainHost<Guard>
{
    private Handle<double> stamina = null!;
    private Handle<bool> atPost = null!;

    protected override void SetUp()
    {
        Brain.AddAction(GuardNames.Actions.Patrol, run => run.Self.Patrol((float)run.DeltaTime));
        Brain.AddAction(GuardNames.Actions.GoToPost, run => run.Self.GoToPost((float)run.DeltaTime));
        Brain.AddAction(GuardNames.Actions.Rest, run => run.Self.Rest((float)run.DeltaTime));
        stamina = Brain.Bind(GuardNames.Inputs.Stamina);
        atPost = Brain.Bind(GuardNames.Inputs.AtPost);
    }

    protected override void Sense(Agent<Guard> agent)
    {
        agent.Set(stamina, agent.Self.Stamina);
        agent.Set(atPost, agent.Self.IsAtPost);
    }

    private void Start() => Brain.Spawn("guard", GameObject.CreatePrimitive(PrimitiveType.Cube).AddComponent<Guard>());
}
