#include "app/window/shell/welcome_page.h"

#include "app/window/shell/file_menu.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace voxicon {

WelcomePage::WelcomePage(FileMenu& files) : files_(files) {
    styleAsCard(this);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored); // or it would hold the other pages open
    QLabel* name = makeLabel("Voxicon");
    setPointSize(*name, 28);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(36, 24, 36, 24);
    column->addWidget(name);
    column->addWidget(makeLabel(Tr::tr("Which model of meaning explains which part of the brain?"), "lesson", true));
    column->addSpacing(16);
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    if (content_ != nullptr) {
        content_->hide();
        content_->deleteLater(); // one of its buttons may have led here
    }
    auto* grid = new QGridLayout(content_ = new QWidget);
    grid->setContentsMargins({});
    grid->setSpacing(24);
    for (int place = 0; const FileMenu::Start& start : files_.starts()) {
        auto* list = new QVBoxLayout;
        list->setSpacing(5);
        list->addWidget(makeLabel(start.title, "title"));
        list->addWidget(makeLabel(start.actions.empty() ? Tr::tr("None yet.") : start.explanation, "muted", true));
        for (QAction* action : start.actions.mid(0, 7)) {
            auto* button = named(new QPushButton(action->iconText().replace('&', "&&")),
                                 "start." + action->objectName(), action->iconText());
            button->setProperty("role", "start");
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            connect(button, &QPushButton::clicked, action, &QAction::trigger);
            list->addWidget(button);
        }
        list->addStretch();
        grid->addLayout(list, place / 2, place % 2);
        grid->setColumnStretch(place++ % 2, 1);
    }
    grid->setRowStretch(2, 1);
    static_cast<QVBoxLayout*>(layout())->addWidget(content_, 1);
}

} // namespace voxicon
