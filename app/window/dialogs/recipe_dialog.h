#pragma once

#include "core/pipeline/editing.h"

#include <QDir>

class QWidget;

namespace voxicon {

struct RecipeForm {
    QString title;
    QString explanation;
    QDir folder;
    std::function<std::vector<Field>()> fields{};
    std::function<void(const QStringList& keys, const QVariant& value)> change{};
    std::function<void()> check{}; ///< Throws if the form cannot be accepted yet.
};

/// Opens a dialog for the form, and calls `then` if it is accepted.
void showForm(const RecipeForm& form, QWidget* parent, const std::function<void()>& then);

/// Lets the user fill in a recipe, whose settings are declared.
template <class Recipe>
void askForRecipe(RecipeForm form, const Recipe& start, QWidget* parent,
                  const std::function<void(const Recipe&)>& then) {
    const auto recipe = std::make_shared<Recipe>(start);
    form.fields = [=] { return fieldsOf(settingsOf<Recipe>(), recipe.get()); };
    form.change = [=](const QStringList& keys, const QVariant& value) {
        Recipe changed;
        copyWithValue(settingsOf<Recipe>(), recipe.get(), &changed, keys, value);
        *recipe = changed;
    };
    form.check = [=] { requireComplete(settingsOf<Recipe>(), recipe.get()); };
    showForm(form, parent, [=] { then(*recipe); });
}

} // namespace voxicon
