<table:table-row table:number-rows-repeated="2">
<table:table-cell office:value-type="string"><text:p>Wood<text:s text:c="2"/>axe</text:p></table:table-cell>
<table:table-cell office:value-type="float" office:value="3" table:number-columns-repeated="2"/>
</table:table-row>
