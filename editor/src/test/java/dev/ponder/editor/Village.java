package dev.ponder.editor;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import dev.ponder.file.DesignJson;

/** A small design that has formulas, kinds, a claim, traits and a scenario with a base. */
public final class Village {
    /** Single quotes stand for double ones. */
    public static final String JSON = """
            {'format': 2, 'name': 'Village',
             'inputs': [
              {'name': 'hunger', 'type': 'number', 'max': 100, 'default': 20},
              {'name': 'gold', 'type': 'number', 'max': 20, 'default': 3},
              {'name': 'danger', 'type': 'number', 'max': 3, 'formula': 'sum(\\u0027wolf\\u0027, target.ferocity)'},
              {'name': 'target.price', 'type': 'number', 'max': 10},
              {'name': 'target.comfort', 'type': 'number'},
              {'name': 'target.ferocity', 'type': 'number'},
              {'name': 'target.affordable', 'type': 'boolean', 'formula': 'gold >= target.price'}],
             'kinds': [{'name': 'inn', 'state': {'price': 4}}, {'name': 'bed', 'state': {'comfort': 0.3}},
                       {'name': 'wolf', 'state': {'ferocity': 0.7}}],
             'tasks': [
              {'name': 'Eat', 'targets': ['inn'], 'score': {'of': [
                {'name': 'Hungry', 'input': 'hunger', 'curve': {'type': 'linear', 'from': 0, 'to': 100}},
                {'name': 'Can pay', 'input': 'target.affordable'}]}},
              {'name': 'Sleep', 'targets': ['bed'], 'claim': true, 'score': {
                'curve': {'type': 'linear', 'from': 0, 'to': 0.8}, 'of': [{'name': 'Soft', 'input': 'target.comfort'}]}},
              {'name': 'Hide', 'score': {'of': [{'name': 'Threat', 'input': 'danger'}]}},
              {'name': 'Work', 'weight': 0.4, 'score': {}}],
             'profiles': [{'name': 'Farmer', 'state': {'gold': 8}}],
             'traits': [{'name': 'Lazy', 'multipliers': {'Work': 0.5, 'Sleep': 1.5}},
                        {'name': 'Big eater', 'multipliers': {'Eat': 1.2}}],
             'scenarios': [
              {'name': 'Morning', 'profile': 'Farmer', 'state': {'hunger': 30},
               'targets': [{'id': 'inn', 'kind': 'inn'}, {'id': 'bed', 'kind': 'bed'}], 'expect': {'winner': 'Work'}},
              {'name': 'Noon', 'base': 'Morning', 'traits': ['Big eater'], 'state': {'hunger': 60},
               'targets': [{'id': 'bed', 'taken': true}], 'expect': {'winner': 'Eat'}}]}
            """;

    public static final Design DESIGN = DesignJson.read(Examples.json(JSON));

    private Village() {}
}
