#nullable enable

using Ponder;
using UnityEngine;

/// <summary>A guard's body: what it knows, and what it can do.</summary>
public sealed class Guard : MonoBehaviour
{
    public double Stamina = 100;
    public Vector3 Post;

    public bool IsAtPost => transform.position == Post;

    public Outcome Patrol(float seconds)
    {
        transform.Rotate(0, 60 * seconds, 0);
        transform.Translate(0, 0, 2 * seconds);
        Stamina -= 8 * seconds;
        return Outcome.Running;
    }

    public Outcome GoToPost(float seconds)
    {
        transform.position = Vector3.MoveTowards(transform.position, Post, 2 * seconds);
        return IsAtPost ? Outcome.Success : Outcome.Running;
    }

    public Outcome Rest(float seconds)
    {
        Stamina += 15 * seconds;
        return Stamina < 100 ? Outcome.Running : Outcome.Success;
    }
}
