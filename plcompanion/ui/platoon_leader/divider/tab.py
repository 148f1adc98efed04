"""The Chapter Divider: the holding boxes on one side, and every table on the other."""

from plcompanion.battle.forms.set_up_sheet import SET_UP_SHEET
from plcompanion.flows.common.menus import HIDDEN_RECORDS
from plcompanion.flows.platoon_leader.menus import PULL_LIST
from plcompanion.games.platoon_leader.forms.card_tables import tables_for
from plcompanion.games.platoon_leader.forms.order_of_battle import ORDER_OF_BATTLE
from plcompanion.games.platoon_leader.forms.to_do import TO_DO, to_do_table
from plcompanion.games.platoon_leader.hidden.proof import changed_since_start
from plcompanion.games.platoon_leader.hidden.revealing import claim_of
from plcompanion.games.platoon_leader.hidden.unplaced import still_to_place
from plcompanion.games.platoon_leader.oba.draw_piles import draw_for, pile_of
from plcompanion.games.platoon_leader.own_list.facts import hidden_words
from plcompanion.games.platoon_leader.set_up_sheet.sheet import set_up_sheet
from plcompanion.games.platoon_leader.state.hidden_records import HiddenRecord
from plcompanion.games.platoon_leader.state.purchases import PurchaseStatus
from plcompanion.games.platoon_leader.view.views import SideView
from plcompanion.tabletop.seals.proving import Proofs
from plcompanion.ui.platoon_leader.divider.boxes import Boxes, PublicBoxes
from plcompanion.ui.platoon_leader.divider.draw_piles import DRAW_PILES, DrawPiles
from plcompanion.ui.platoon_leader.divider.order_of_battle import OrderOfBattlePanel
from plcompanion.ui.platoon_leader.divider.pull_list import PullListPanel
from plcompanion.ui.platoon_leader.divider.to_do import ToDoPanel
from plcompanion.ui.platoon_leader.tabs.host import CampaignTab
from plcompanion.ui.tabs.divider import DividerTab, Section
from plcompanion.ui.tabs.hidden import HiddenLine, HiddenRecords
from plcompanion.ui.tabs.host import TabHost
from plcompanion.ui.tabs.set_up_sheet import SetUpSheetPanel

BOXES = "Boxes"
_ABOUT = "Enter opens the editor for all of these. In play you can reveal any, with its proof against your seal."


class ChapterDividerTab(CampaignTab, DividerTab):
    """Left and right move between the list and its page. Unlock a side to see its boxes, its pull list, its
    hidden records, its order of battle and its OBA draw piles, and what it hides on the set-up sheet.

    Below those are the tables that the card can need, found with / by name or rule number. Roll one with your dice or
    Space; nothing rolled here is recorded.
    """

    index_title = "Chapter Divider"

    def _draw_chit(self, module: str) -> None:
        view = self.seat.view
        purchase = view.secrets.purchases[module]
        if purchase.more_chits is None and pile_of(view, purchase):
            self.screen.begin_on_demand("oba-pile", module, then=lambda: self._draw_chit(module))
            return
        self.seat.record_secret(draw_for(view, module, self.seat.die_for))
        self.screen.catch_up()

    def sections(self) -> list[Section]:
        campaign, begin_on_demand = self.campaign, self.screen.begin_on_demand

        def own() -> SideView:
            view: SideView = self.seat.view
            return view

        sections = [
            Section(BOXES, lambda: PublicBoxes(campaign.public_view)),
            Section(SET_UP_SHEET, lambda: SetUpSheetPanel(set_up_sheet(campaign.public_view))),
        ]
        if self.seat.side:
            sections = [
                Section(
                    BOXES, lambda: Boxes(own(), begin_on_demand, isinstance(self.panel, Boxes) and self.panel.singly)
                ),
                Section(PULL_LIST, lambda: PullListPanel(own())),
                Section(HIDDEN_RECORDS, lambda: _hidden_records(own(), self.screen)),
                Section(SET_UP_SHEET, lambda: SetUpSheetPanel(set_up_sheet(own(), [own()]))),
            ]
            sections.append(Section(ORDER_OF_BATTLE, lambda: OrderOfBattlePanel(own())))
            if own().secrets.in_hand(PurchaseStatus.AVAILABLE):
                sections.append(Section(DRAW_PILES, lambda: DrawPiles(own(), begin_on_demand, self._draw_chit)))
        if to_do_table(campaign.public_view).rows:
            sections.append(Section(TO_DO, lambda: ToDoPanel(to_do_table(campaign.public_view))))
        return sections + self.table_sections(tables_for(campaign.public_view.card, campaign.public.own_tables))


def _hidden_records(view: SideView, screen: TabHost) -> HiddenRecords:
    changed, proofs = changed_since_start(view), Proofs(view)

    def note(record: HiddenRecord) -> str:
        if record.revealed:
            return "revealed"
        if record.units and not view.secrets.forces.hidden_by(record.number):
            return "hidden no more"
        if record.overruled:
            return "overruled"
        if proofs.holds(record.number, claim_of(record)):
            return ""
        return "changed in play" if record.number in changed else "not sealed"

    records = view.secrets.hidden.values()
    lines = [
        HiddenLine(record.number, hidden_words(record.kind, record.what, record.where), note(record))
        for record in records
    ]
    return HiddenRecords(lines, _ABOUT, screen, still_to_place(view))
